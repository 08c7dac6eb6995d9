#include "play/screens/play-bar.h"

#include "base/i18n.h"
#include "play/screens/menus.h"
#include "play/screens/parts.h"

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

/*
 * Adds a button that is seldom needed. A small screen has no room for it in `group`, and so gets it
 * as an item in the section `overflow` of the options menu, which is NULL on other screens.
 */
static void add_minor_button(QpNode *group, QpNode *overflow, QpNode button)
{
    if (overflow != NULL) {
        button.text = _(qp_command_info(button.command.kind)->label);
        button.icon = NULL;
        button.placement = (QpPlacement){0};
    }
    qp_node_add(overflow != NULL ? overflow : group, button);
}

static QpNode *add_button_group(QpNode *bar, const char *id, const char *style)
{
    return qp_node_add(bar, (QpNode){QP_NODE_BOX, id, .style = style, QP_PLACED(FILL, CENTRE)});
}

static void add_assistance_buttons(QpNode *bar, QpNode *overflow, const QpLevelPlay *play)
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
    if (is_watching)
        qp_node_add(group, button_for(play, QP_COMMAND_WATCH,
                                      overflow != NULL ? _("My Game") : _("Back to My Game")));
    else if (is_enabled(play, QP_COMMAND_WATCH))
        add_minor_button(group, overflow, button_for(play, QP_COMMAND_WATCH, NULL));
}

static void add_history_buttons(QpNode *bar, QpNode *overflow, const QpLevelPlay *play)
{
    QpPlayController *controller = play->controller;
    bool is_watching = qp_controller_is_watching(controller);
    QpNode *group = add_button_group(bar, "history", "linked");

    if (qp_controller_offers_milestone_undo(controller)) {
        QpNode button = button_for(play, QP_COMMAND_UNDO_TO_MILESTONE,
                                   _(qp_controller_controls(controller)->undo_milestone_name));
        g_autofree char *key = play->outbox->front_end->name_shortcuts(play->outbox->data, "U");
        g_autofree char *tooltip = g_strdup_printf("%s (%s)", button.text, key);
        button.tooltip = tooltip;
        if (overflow == NULL || !is_watching)
            qp_node_add(group, button);
    }
    if (qp_controller_restrictions(controller).undo != QP_UNDO_NONE || is_watching) {
        qp_node_add(group, button_for(play, QP_COMMAND_UNDO, NULL));
        add_minor_button(group, is_watching ? NULL : overflow,
                         button_for(play, QP_COMMAND_REDO, NULL));
    }
    add_minor_button(group, overflow, button_for(play, QP_COMMAND_RESTART, NULL));
}

static void add_turn_buttons(QpNode *bar, QpNode *overflow, const QpLevelPlay *play)
{
    const QpControls *controls = qp_controller_controls(play->controller);

    if (controls->collects_fallen || (play->has_cards && controls->hand_style != QP_HAND_TRAY)) {
        QpNode button = button_for(play, QP_COMMAND_TOGGLE_HAND, NULL);
        button.button.kind = QP_BUTTON_TOGGLE;
        button.button.is_on = play->shows_hand;
        add_minor_button(bar, overflow, button);
    }
    if (controls->has_end_turn && !qp_controller_is_watching(play->controller)) {
        QpNode button =
            button_for(play, QP_COMMAND_END_TURN,
                       qp_controller_has_warned(play->controller) ? _("End Anyway") : NULL);
        button.style = "suggested-action";
        qp_node_add(bar, button);
    }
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
    button.icon = play->outbox->is_small_screen ? "qipan-cancel-symbolic" : NULL;
    button.is_disabled = !has_pending_choice(play->controller) && refusal_of_card(play) == NULL;
    qp_node_add(bar, button);
}

QpNode *qp_play_bar_node(const QpLevelPlay *play, const QpNode *help)
{
    QpNode *overflow = play->outbox->is_small_screen
                           ? qp_node_new((QpNode){QP_NODE_BOX, "overflow", QP_COLUMN})
                           : NULL;
    QpNode *bar = qp_node_new((QpNode){QP_NODE_BOX, "play_bar", .style = "play-bar"});
    const char *refusal = refusal_of_card(play);
    QpNode prompt = qp_wrapped_text("prompt_label", "prompt",
                                    refusal != NULL ? refusal : qp_play_board_prompt(play->board));

    prompt.tooltip = *prompt.text != '\0' ? prompt.text : NULL;
    prompt.label.max_lines = 4;
    qp_node_add(bar, prompt);
    add_cancel_button(bar, play);
    add_assistance_buttons(bar, overflow, play);
    add_history_buttons(bar, overflow, play);

    QpNode *menus = add_button_group(bar, "menus", "linked");
    add_turn_buttons(bar, overflow, play);
    qp_node_append(menus, qp_options_menu_node(play, overflow));
    qp_node_append(menus, qp_node_ref(help));
    return bar;
}
