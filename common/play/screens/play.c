#include "play/screens/play.h"

#include "base/i18n.h"
#include "play/screens/banner.h"
#include "play/screens/hand-panel.h"
#include "play/screens/key-help.h"
#include "play/screens/menus.h"
#include "play/screens/parts.h"
#include "play/screens/result.h"

static const char board_id[] = "board";

static bool is_enabled(const QpLevelPlay *play, QpCommandKind kind)
{
    return qp_level_play_is_enabled(play, (QpCommand){kind});
}

/* `text` replaces the command's usual label, unless it is NULL. */
static QpNode button_for(const QpLevelPlay *play, QpCommandKind kind, const char *text)
{
    QpNode button = qp_button_for(kind, is_enabled(play, kind));

    button.text = text != NULL ? text : button.text;
    button.placement.down = QP_ALIGN_CENTRE;
    return button;
}

static void add_side_panel(QpNode *row, const QpLevelPlay *play)
{
    QpNode *panel =
        qp_node_add(row, (QpNode){QP_NODE_BOX, "side_panel", .style = "side-panel", QP_COLUMN});
    QpNode *scroll =
        qp_node_add(panel, (QpNode){QP_NODE_SCROLL, "scroll", .placement.grows_down = true});

    qp_node_append(scroll, qp_unit_panel_node(play->panel));
    if (qp_controller_controls(play->controller)->has_step_keys)
        qp_node_append(
            panel, qp_direction_pad_node(play->outbox,
                                         qp_controller_state(play->controller)->setup->grid.kind,
                                         is_enabled(play, QP_COMMAND_STEP)));
}

static void add_board(QpNode *row, const QpLevelPlay *play)
{
    float announcement = qp_play_board_announcement(play->board);
    const char *cell = qp_play_board_cell_caption(play->board);
    QpNode *area =
        qp_node_add(row, (QpNode){QP_NODE_OVERLAY, "board_area", .placement.grows_across = true});

    qp_node_add(area, (QpNode){QP_NODE_BOARD, board_id, .takes_focus = true,
                               .placement.sizes_parent = true});
    if (announcement > 0)
        qp_node_append(
            area, qp_turn_announcement_node(qp_controller_state(play->controller), announcement));
    else if (qp_controller_shows_result(play->controller))
        qp_node_append(area, qp_result_node(play));
    else
        qp_node_append(area, qp_node_ref(play->banner));
    qp_node_append(area, qp_node_ref(play->dialogue));
    if (cell != NULL)
        qp_node_add(area, (QpNode){QP_NODE_TEXT, "cell_label", .style = "cell-caption",
                                   .text = cell, .ignores_pointer = true, QP_PLACED(START, END),
                                   .label.flow = QP_TEXT_FLOW_TRUNCATE});
}

static QpNode *add_button_group(QpNode *bar, const char *id, const char *style)
{
    return qp_node_add(bar, (QpNode){QP_NODE_BOX, id, .style = style, QP_PLACED(FILL, CENTRE)});
}

static void add_assistance_buttons(QpNode *bar, const QpLevelPlay *play)
{
    QpPlayController *controller = play->controller;
    bool is_watching = qp_controller_is_watching(controller);
    bool has_hint = qp_controller_hint_status(controller) == QP_HINT_READY;
    QpNode *group = add_button_group(bar, "assistance", "spaced");

    if (is_watching)
        qp_node_add(group, button_for(play, QP_COMMAND_PAUSE,
                                      qp_controller_is_paused(controller) ? _("Play") : NULL));
    else if (!qp_controller_restrictions(controller).has_no_hints)
        qp_node_add(group, button_for(play, QP_COMMAND_HINT, has_hint ? _("Play It") : NULL));
    if (is_enabled(play, QP_COMMAND_WATCH))
        qp_node_add(group,
                    button_for(play, QP_COMMAND_WATCH, is_watching ? _("Back to My Game") : NULL));
}

static void add_history_buttons(QpNode *bar, const QpLevelPlay *play)
{
    QpPlayController *controller = play->controller;
    QpNode *group = add_button_group(bar, "history", "linked");

    if (qp_controller_offers_milestone_undo(controller)) {
        QpNode button = button_for(play, QP_COMMAND_UNDO_TO_MILESTONE,
                                   _(qp_controller_controls(controller)->undo_milestone_name));
        g_autofree char *key = play->outbox->front_end->name_shortcuts(play->outbox->data, "U");
        button.tooltip = key;
        qp_node_add(group, button);
    }
    if (qp_controller_restrictions(controller).undo != QP_UNDO_NONE ||
        qp_controller_is_watching(controller)) {
        qp_node_add(group, button_for(play, QP_COMMAND_UNDO, NULL));
        qp_node_add(group, button_for(play, QP_COMMAND_REDO, NULL));
    }
    qp_node_add(group, button_for(play, QP_COMMAND_RESTART, NULL));
}

static void add_turn_buttons(QpNode *bar, const QpLevelPlay *play)
{
    const QpControls *controls = qp_controller_controls(play->controller);

    if (controls->collects_fallen || (play->has_cards && controls->hand_style != QP_HAND_TRAY)) {
        QpNode button = button_for(play, QP_COMMAND_TOGGLE_HAND, NULL);
        button.button.kind = QP_BUTTON_TOGGLE;
        button.button.is_on = play->shows_hand;
        qp_node_add(bar, button);
    }
    if (controls->has_end_turn && !qp_controller_is_watching(play->controller)) {
        QpNode button =
            button_for(play, QP_COMMAND_END_TURN,
                       qp_controller_has_warned(play->controller) ? _("End Anyway") : NULL);
        button.style = "suggested-action";
        qp_node_add(bar, button);
    }
}

/* It stands in for Escape on a touch screen, in the games in which pieces are selected. */
static void add_cancel_button(QpNode *bar, const QpLevelPlay *play)
{
    const QpControls *controls = qp_controller_controls(play->controller);
    const QpIntent *intent = qp_controller_intent(play->controller);
    if (!play->outbox->is_touch_screen || !(controls->has_piece_cycle || controls->has_piece_drag))
        return;

    QpNode button = button_for(play, QP_COMMAND_DESELECT, _("Cancel"));
    button.id = "cancel_button";
    button.is_disabled = intent->piece < 0 && intent->offer == QP_OFFER_NONE &&
                         !qp_controller_has_warned(play->controller) &&
                         qp_controller_hint_status(play->controller) == QP_HINT_NONE;
    qp_node_add(bar, button);
}

static void add_bar(QpNode *page, const QpLevelPlay *play, const QpNode *help)
{
    QpNode *bar = qp_node_add(page, (QpNode){QP_NODE_BOX, "play_bar", .style = "play-bar"});
    QpNode prompt = qp_wrapped_text("prompt_label", "prompt", qp_play_board_prompt(play->board));

    prompt.tooltip = *prompt.text != '\0' ? prompt.text : NULL;
    prompt.label.max_lines = 4;
    qp_node_add(bar, prompt);
    add_cancel_button(bar, play);
    add_assistance_buttons(bar, play);
    add_history_buttons(bar, play);

    QpNode *menus = add_button_group(bar, "menus", "linked");
    qp_node_append(menus, qp_options_menu_node(play));
    qp_node_append(menus, qp_node_ref(help));
    add_turn_buttons(bar, play);
}

void qp_play_page_build(QpScreen *screen, const QpLevelPlay *play, const QpNode *help)
{
    QpNode *page = qp_node_new((QpNode){QP_NODE_BOX, "play", QP_COLUMN});
    QpNode *table =
        qp_node_add(page, (QpNode){QP_NODE_OVERLAY, "table", .placement.grows_down = true});
    QpNode *row = qp_node_add(table, (QpNode){QP_NODE_BOX, "row", .placement.sizes_parent = true});

    add_side_panel(row, play);
    add_board(row, play);
    if (play->shows_hand)
        qp_node_append(row, qp_hand_panel_node(play->hand));
    qp_node_append(table, qp_enlarged_card_node(play->hand));
    add_bar(page, play, help);

    screen->page = page;
    screen->focus = board_id;
    screen->uses_hex_keys = qp_controller_controls(play->controller)->has_step_keys &&
                            qp_controller_state(play->controller)->setup->grid.kind == QP_GRID_HEX;
}
