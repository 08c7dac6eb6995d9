#include "play/screens/key-help.h"

#include "base/i18n.h"
#include "play/screens/parts.h"
#include "play/step-keys.h"

/* Returns a list such as "W, A, S, D". */
static char *list_keys(const QpOutbox *outbox, const char *positions)
{
    GString *list = g_string_new(NULL);

    for (const char *position = positions; *position != '\0'; position++) {
        g_autofree char *label = outbox->front_end->key_label(outbox->data, *position);
        g_string_append_printf(list, "%s%s", list->len > 0 ? _(", ") : "", label);
    }
    return g_string_free(list, FALSE);
}

static char *write_help(const QpOutbox *outbox, const QpControls *controls)
{
    g_autofree char *square_keys = list_keys(outbox, "wasd");
    g_autofree char *hex_keys = list_keys(outbox, "weadzx");
    g_autofree char *rules =
        outbox->front_end->name_shortcuts(outbox->data, _(controls->how_to_play));
    g_autofree char *camera = outbox->front_end->name_shortcuts(
        outbox->data, _("Drag with the right button to orbit and with the middle one to pan; "
                        "the wheel zooms, and F shows the whole board."));

    if (!controls->has_step_keys) {
        g_autofree char *flying = g_strdup_printf(_("%s, Space and Shift fly."), square_keys);
        return g_strconcat(rules, "\n\n", camera, " ", flying, NULL);
    }

    g_autofree char *stepping = g_strdup_printf(
        _("The arrows and %s step the way that they point on screen. On hexes the keys are %s."),
        square_keys, hex_keys);
    return g_strjoin("\n\n", rules, stepping, camera, NULL);
}

static char *write_touch_help(const QpControls *controls)
{
    const char *rules = controls->how_to_play_by_touch != NULL ? controls->how_to_play_by_touch
                                                               : controls->how_to_play;
    const char *camera = _("Pinch to zoom. Drag with two fingers to move the board, and twist them "
                           "to turn it. Zooming out puts the whole board back in view.");
    const char *looking = _("Hold a finger on a cell to look at it without playing.");

    return g_strjoin("\n\n", _(rules), looking, camera, NULL);
}

QpNode *qp_help_node(const QpOutbox *outbox, const QpControls *controls)
{
    g_autofree char *text =
        outbox->is_touch_screen ? write_touch_help(controls) : write_help(outbox, controls);
    QpNode button = qp_button_for(QP_COMMAND_HELP, true);

    button.kind = QP_NODE_POPUP;
    button.command.kind = QP_COMMAND_NONE;
    button.placement.down =
        outbox->metrics.layout == QP_SCREEN_WIDE ? QP_ALIGN_START : QP_ALIGN_END;

    QpNode *popup = qp_node_new(button);
    qp_node_add(popup, (QpNode){QP_NODE_TEXT, "help_label", .style = "how-to-play", .text = text,
                                .label = {QP_TEXT_FLOW_PROSE, .min_chars = 60, .max_chars = 60}});
    return popup;
}

QpNode *qp_direction_pad_node(const QpOutbox *outbox, QpGridKind kind, bool is_enabled)
{
    QpNode *pad = qp_node_new((QpNode){QP_NODE_GRID, "direction_pad", .style = "direction-pad",
                                       .accessible_name = _("Direction pad"), QP_PLACED(END, END)});

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        const QpStepKey *key = qp_step_key(kind, direction);
        g_autofree char *letter = outbox->front_end->key_label(outbox->data, key->position);
        g_autofree char *label = g_strconcat(letter, " ", key->arrow, NULL);
        QpNode button = qp_button_for(QP_COMMAND_STEP, is_enabled);

        button.index = button.command.index = direction;
        button.text = outbox->is_touch_screen ? key->arrow : label;
        button.accessible_name = outbox->is_touch_screen ? _(key->name) : NULL;
        button.placement = (QpPlacement){.column = key->column, .row = key->row, .column_span = 2};
        qp_node_add(pad, button);
    }
    return pad;
}
