#include "play/screens/play-bar.h"

#include "base/i18n.h"
#include "play/screens/menus.h"
#include "play/screens/parts.h"

enum {
    ICON_SIZE = 18,
};

static bool is_enabled(const QpLevelPlay *play, QpCommandKind kind)
{
    return qp_level_play_is_enabled(play, (QpCommand){kind});
}

/* `text` replaces the command's usual label, unless it is NULL. */
static QpNode button_for(const QpLevelPlay *play, QpCommandKind kind, const char *text)
{
    QpNode button = qp_button_for(kind, is_enabled(play, kind));

    button.text = text != NULL ? text : button.text;
    button.placement.down = QP_ALIGN_END;
    return button;
}

/* Adds a round button with its text under it. `icon` replaces the button's own, unless it is NULL.
 */
static void add_captioned(QpNode *group, QpNode button, const char *icon)
{
    QpNode picture = qp_icon_picture(icon != NULL ? icon : button.icon, ICON_SIZE);

    button.accessible_name = button.text != NULL ? button.text : button.accessible_name;
    button.text = button.icon = NULL;
    button.style = "captioned";

    QpNode *column =
        qp_node_add(qp_node_add(group, button), (QpNode){QP_NODE_BOX, "contents", QP_COLUMN});
    QpNode *rim = qp_node_add(
        column, (QpNode){QP_NODE_OVERLAY, "rim", .style = "rim", QP_PLACED(CENTRE, FILL)});
    qp_node_add(rim, picture);
    qp_node_add(column, (QpNode){QP_NODE_TEXT, "caption", .style = "button-caption",
                                 .text = button.accessible_name, QP_PLACED(CENTRE, FILL),
                                 .label.align = QP_ALIGN_CENTRE});
}

/*
 * Adds a button that is seldom needed. A small screen has no room for it in `group`, and so gets it
 * as an item in the section `overflow` of the options menu, which is NULL on other screens.
 */
static void add_minor_button(QpNode *group, QpNode *overflow, QpNode button, const char *icon)
{
    if (overflow == NULL) {
        add_captioned(group, button, icon);
        return;
    }
    button.text = _(qp_command_info(button.command.kind)->label);
    button.icon = NULL;
    button.placement = (QpPlacement){0};
    qp_node_add(overflow, button);
}

static void add_assistance_buttons(QpNode *bar, QpNode *overflow, const QpLevelPlay *play)
{
    QpPlayController *controller = play->controller;
    bool has_hint = qp_controller_hint_status(controller) == QP_HINT_READY;
    bool is_paused = qp_controller_is_paused(controller);

    if (qp_controller_is_watching(controller)) {
        add_captioned(bar, button_for(play, QP_COMMAND_PAUSE, is_paused ? _("Play") : NULL),
                      is_paused ? "qipan-play-symbolic" : "qipan-pause-symbolic");
        add_captioned(bar,
                      button_for(play, QP_COMMAND_WATCH,
                                 overflow != NULL ? _("My Game") : _("Back to My Game")),
                      "qipan-cancel-symbolic");
        return;
    }
    if (!qp_controller_restrictions(controller).has_no_hints)
        add_captioned(bar, button_for(play, QP_COMMAND_HINT, has_hint ? _("Play It") : NULL),
                      has_hint ? "qipan-play-symbolic" : "qipan-bulb-symbolic");
    if (is_enabled(play, QP_COMMAND_WATCH))
        add_minor_button(bar, overflow, button_for(play, QP_COMMAND_WATCH, NULL),
                         "qipan-key-symbolic");
}

static void add_history_buttons(QpNode *bar, QpNode *overflow, const QpLevelPlay *play)
{
    QpPlayController *controller = play->controller;
    bool is_watching = qp_controller_is_watching(controller);

    if (qp_controller_offers_milestone_undo(controller)) {
        QpNode button = button_for(play, QP_COMMAND_UNDO_TO_MILESTONE,
                                   _(qp_controller_controls(controller)->undo_milestone_name));
        g_autofree char *key = play->outbox->front_end->name_shortcuts(play->outbox->data, "U");
        g_autofree char *tooltip = g_strdup_printf("%s (%s)", button.text, key);
        button.tooltip = tooltip;
        if (overflow == NULL || !is_watching)
            add_captioned(bar, button, "qipan-rewind-symbolic");
    }
    if (qp_controller_restrictions(controller).undo != QP_UNDO_NONE || is_watching) {
        add_captioned(bar, button_for(play, QP_COMMAND_UNDO, NULL), NULL);
        add_minor_button(bar, is_watching ? NULL : overflow,
                         button_for(play, QP_COMMAND_REDO, NULL), NULL);
    }
    add_minor_button(bar, overflow, button_for(play, QP_COMMAND_RESTART, NULL), NULL);
}

static void add_hand_button(QpNode *bar, QpNode *overflow, const QpLevelPlay *play)
{
    const QpControls *controls = qp_controller_controls(play->controller);
    QpNode button = button_for(play, QP_COMMAND_TOGGLE_HAND, NULL);

    button.button.kind = QP_BUTTON_TOGGLE;
    button.button.is_on = play->shows_hand;
    if (controls->collects_fallen || (play->has_cards && controls->hand_style != QP_HAND_TRAY))
        add_minor_button(bar, overflow, button, "qipan-cards-symbolic");
}

static void add_threats_button(QpNode *bar, const QpLevelPlay *play)
{
    QpNode button = button_for(play, QP_COMMAND_TOGGLE_THREATS, NULL);

    button.button.kind = QP_BUTTON_TOGGLE;
    button.button.is_on = qp_play_board_shows_threats(play->board);
    if (!button.is_disabled && !qp_controller_is_watching(play->controller))
        add_captioned(bar, button, NULL);
}

static void add_end_turn_button(QpNode *bar, const QpLevelPlay *play)
{
    QpNode button = button_for(play, QP_COMMAND_END_TURN,
                               qp_controller_has_warned(play->controller) ? _("End Anyway") : NULL);

    button.style = "suggested-action end-turn";
    if (qp_controller_controls(play->controller)->has_end_turn &&
        !qp_controller_is_watching(play->controller))
        qp_node_add(bar, button);
}

/* Returns whether a piece or an offer is picked, or a warning or a hint is showing. */
static bool has_pending_choice(QpPlayController *controller)
{
    const QpIntent *intent = qp_controller_intent(controller);

    return intent->piece >= 0 || intent->offer != QP_OFFER_NONE ||
           qp_controller_has_warned(controller) ||
           qp_controller_hint_status(controller) != QP_HINT_NONE;
}

/* Returns why the selected card cannot be played, or NULL if there is something else to show. */
static const char *refusal_of_card(const QpLevelPlay *play)
{
    return qp_controller_takes_input(play->controller) && !has_pending_choice(play->controller)
               ? qp_hand_refusal(play->hand)
               : NULL;
}

/* It stands in for Escape on a touch screen, in the games in which pieces are selected. */
static void add_cancel_button(QpNode *bar, const QpLevelPlay *play)
{
    const QpControls *controls = qp_controller_controls(play->controller);
    if (!play->outbox->is_touch_screen || qp_controller_is_watching(play->controller) ||
        !(controls->has_piece_cycle || controls->has_piece_drag))
        return;

    QpNode button = button_for(play, QP_COMMAND_DESELECT, _("Cancel"));
    button.id = "cancel_button";
    button.is_disabled = !has_pending_choice(play->controller) && refusal_of_card(play) == NULL;
    add_captioned(bar, button, "qipan-cancel-symbolic");
}

/* An empty prompt stays in the screen, but cannot be seen. */
static void add_prompt(QpNode *column, const QpLevelPlay *play)
{
    const char *refusal = refusal_of_card(play);
    const char *text = refusal != NULL ? refusal : qp_play_board_prompt(play->board);

    qp_node_add(
        column,
        (QpNode){QP_NODE_TEXT, "prompt_label", .style = "plate prompt", .text = text,
                 .ignores_pointer = true, .fade = *text == '\0' ? 1 : 0, QP_PLACED(CENTRE, END),
                 .label = {QP_TEXT_FLOW_WRAP, QP_ALIGN_CENTRE, .max_chars = 90, .max_lines = 6}});
}

static void add_menus(QpNode *parent, const QpLevelPlay *play, QpNode *overflow, const QpNode *help)
{
    qp_node_append(parent, qp_options_menu_node(play, overflow));
    qp_node_append(parent, qp_node_ref(help));
}

void qp_play_bar_add(QpNode *column, const QpLevelPlay *play, QpNode *hand, const QpNode *help)
{
    QpScreenLayout layout = play->outbox->metrics.layout;
    QpNode *overflow =
        layout != QP_SCREEN_WIDE ? qp_node_new((QpNode){QP_NODE_BOX, "overflow", QP_COLUMN}) : NULL;
    QpNode *bar =
        qp_node_new((QpNode){QP_NODE_BOX, "play_bar", .style = "play-bar", .passes_pointer = true});

    add_cancel_button(bar, play);
    add_assistance_buttons(bar, overflow, play);
    add_history_buttons(bar, overflow, play);

    QpNode *middle = qp_node_add(
        bar, (QpNode){QP_NODE_BOX, "middle", .style = "bar-middle", .passes_pointer = true,
                      .placement = {.down = QP_ALIGN_END, .grows_across = true}, QP_COLUMN});
    add_prompt(layout == QP_SCREEN_UPRIGHT ? column : middle, play);
    qp_node_append(layout == QP_SCREEN_UPRIGHT ? column : middle, hand);

    add_threats_button(bar, play);
    add_hand_button(bar, overflow, play);
    if (overflow != NULL)
        add_menus(bar, play, overflow, help);
    add_end_turn_button(bar, play);
    qp_node_append(column, bar);
}

QpNode *qp_match_menus_node(const QpLevelPlay *play, const QpNode *help)
{
    QpNode *menus = qp_node_new((QpNode){QP_NODE_BOX, "menus", .style = "corner match-menus",
                                         .passes_pointer = true, QP_PLACED(END, START)});

    add_menus(menus, play, NULL, help);
    return menus;
}
