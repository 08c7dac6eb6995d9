#include "games/blocks/play/controls.h"

#include "base/i18n.h"
#include "games/blocks/rules/blocks.h"
#include "play/card-faces.h"

/* Returns the action that puts a shape's handle, the cell that it is dragged by, on `cell`. */
static QpAction placing(const QpState *state, int shape, QpCell cell)
{
    QpGridKind kind = state->setup->grid.kind;
    QpCell handle = qp_shape_handle(kind, qp_blocks_shape(state->setup, shape));
    return (QpAction){QP_BLOCKS_PLACE,
                      .to = qp_grid_shift(kind, cell, (QpCell){-handle.x, -handle.y}), shape};
}

static bool fits_at(const QpState *state, const QpIntent *intent, QpCell cell)
{
    return intent->offer == QP_OFFER_CARD && qp_cell_is_set(cell) &&
           qp_blocks_fits(state, intent->ref, placing(state, intent->ref, cell).to, NULL);
}

static QpChoice choose(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions)
{
    if (!fits_at(state, intent, cell))
        return QP_CHOICE_CHANGED_INTENT;

    QpAction action = placing(state, intent->ref, cell);
    *intent = QP_NO_INTENT;
    return qp_choose_action(actions, action);
}

static char *present(const QpState *state, const QpIntent *intent, bool is_touch, GArray *marks)
{
    if (is_touch)
        return g_strdup(intent->offer == QP_OFFER_CARD
                            ? _("Tap a cell to set it down, or drag to see where it fits.")
                            : _("Drag a shape to the board, or tap one to take it."));
    return g_strdup(intent->offer == QP_OFFER_CARD
                        ? _("Set it down where its shadow shows.")
                        : _("Drag a shape to the board, or take one with its number key."));
}

static void mark_shape(const QpState *state, QpAction action, QpMarkKind kind, GArray *marks)
{
    const GArray *cells = qp_blocks_shape(state->setup, action.ref);

    for (guint i = 0; i < cells->len; i++) {
        QpCell cell =
            qp_grid_shift(state->setup->grid.kind, action.to, g_array_index(cells, QpCell, i));
        if (qp_setup_has_cell(state->setup, cell))
            qp_marks_add(marks, cell, kind);
    }
}

static char *preview(const QpState *state, const QpIntent *intent, QpCell cell, GArray *marks,
                     QpScene *scene)
{
    if (intent->offer != QP_OFFER_CARD || !qp_cell_is_set(cell))
        return NULL;

    bool fits = fits_at(state, intent, cell);
    mark_shape(state, placing(state, intent->ref, cell), fits ? QP_MARK_SELECTED : QP_MARK_REFUSED,
               marks);
    if (!fits)
        return g_strdup(_("It does not fit there."));

    g_autoptr(QpState) after = qp_state_copy(state);
    g_autoptr(GArray) events = qp_events_new();
    qp_state_apply(after, placing(state, intent->ref, cell), events, NULL);
    for (guint i = 0; i < events->len; i++) {
        const QpEvent *event = &g_array_index(events, QpEvent, i);
        if (event->kind == QP_EVENT_CLEARED)
            qp_marks_add(marks, event->at, QP_MARK_HIT);
        if (event->kind != QP_EVENT_PLACED)
            continue;
        QpFigure ghost = qp_figure_in(after, event->piece);
        ghost.piece.at = event->at;
        ghost.glow = -0.4F;
        ghost.shrink = 0.2F;
        ghost.opacity = 0.85F;
        g_array_append_val(scene->ghosts, ghost);
    }

    gulong lines = (gulong)(qp_blocks_state(after)->lines - qp_blocks_state(state)->lines);
    long long points = qp_blocks_state(after)->score - qp_blocks_state(state)->score;
    return lines > 0 ? g_strdup_printf(ngettext("Clears %lu line, for %lld points.",
                                                "Clears %lu lines, for %lld points.", lines),
                                       lines, points)
                     : NULL;
}

static char *describe_one(const QpObjective *objective)
{
    if (objective->type == QP_OBJECTIVE_CLEAR)
        return g_strdup(_("Clear the preset blocks"));
    if (objective->type == QP_OBJECTIVE_SCORE)
        return g_strdup_printf(_("Score %d"), objective->amount);
    return g_strdup_printf(ngettext("Clear %d line", "Clear %d lines", (gulong)objective->amount),
                           objective->amount);
}

static char *show_hint(const QpState *state, const GArray *line, GArray *marks, guint *count)
{
    QpAction action = g_array_index(line, QpAction, 0);
    int place = qp_deck_state_find_in_hand(qp_blocks_deck_state(state),
                                           &qp_blocks_setup(state->setup)->deck, action.ref);

    mark_shape(state, action, QP_MARK_HIT, marks);
    return g_strdup_printf(_("Put shape %d of the tray on the green cells."), place + 1);
}

static char *describe_objective(const QpState *state, int side)
{
    const GPtrArray *objectives = qp_blocks_setup(state->setup)->objectives;
    GString *text =
        g_string_new(objectives->len == 0 ? _("Fill lines, and last as long as you can") : NULL);

    for (guint i = 0; i < objectives->len; i++) {
        g_autofree char *one = describe_one(objectives->pdata[i]);
        g_string_append_printf(text, "%s%s", i > 0 ? _(", or: ") : "", one);
    }
    return g_string_free(text, FALSE);
}

static char *describe_result(const QpState *state)
{
    long long score = qp_blocks_state(state)->score;

    if (state->status == QP_STATUS_WON)
        return g_strdup_printf(ngettext("with %lld point", "with %lld points", (gulong)score),
                               score);
    return g_strdup_printf(
        qp_blocks_deck_state(state)->n_hand > 0
            ? ngettext("No shape fits. %lld point", "No shape fits. %lld points", (gulong)score)
            : ngettext("No shape is left. %lld point", "No shape is left. %lld points",
                       (gulong)score),
        score);
}

static void list_meters(const QpState *state, int piece, GArray *meters)
{
    const GPtrArray *objectives = qp_blocks_setup(state->setup)->objectives;
    const QpBlocksState *tally = qp_blocks_state(state);
    QpMeter score = {.value = tally->score, .is_headline = true};
    QpMeter lines = {.value = tally->lines};
    bool counts_preset = false;

    for (guint i = 0; i < objectives->len; i++) {
        const QpObjective *objective = objectives->pdata[i];
        score.max = objective->type == QP_OBJECTIVE_SCORE ? objective->amount : score.max;
        lines.max = objective->type == QP_OBJECTIVE_LINES ? objective->amount : lines.max;
        counts_preset |= objective->type == QP_OBJECTIVE_CLEAR;
    }
    score.colour = score.max > 0 ? 0x3fae52 : 0;
    lines.colour = lines.max > 0 ? 0x3fae52 : 0;
    qp_meter_list_add(meters, _("Score"), score);
    qp_meter_list_add(meters, _("Lines"), lines);
    if (counts_preset)
        qp_meter_list_add(meters, _("Blocks to clear"), (QpMeter){.value = tally->n_preset});
}

static char *list_hand(const QpState *state, int side, GArray *offers)
{
    const QpDeckState *deck_state = qp_blocks_deck_state(state);
    const QpDeckSetup *deck = &qp_blocks_setup(state->setup)->deck;

    for (int i = 0; i < deck_state->n_hand; i++) {
        int shape = qp_blocks_tray(state)[i];
        bool fits = qp_blocks_list_places(state, shape, NULL);
        QpOffer offer = {shape, fits, g_strdup(fits ? NULL : _("This shape fits nowhere now.")),
                         qp_face_for_shape(qp_as_shape(qp_index_record(state->setup->index,
                                                                       &qp_shape_type, shape)),
                                           state->setup->grid.kind)};
        g_array_append_val(offers, offer);
    }
    if (deck->order == QP_ORDER_RANDOM || deck->reshuffles)
        return g_strdup(_("Shapes"));
    if (deck_state->n_pile == 0)
        return g_strdup(_("No more to come"));
    return g_strdup_printf(
        ngettext("%d more to come", "%d more to come", (gulong)deck_state->n_pile),
        deck_state->n_pile);
}

const QpControls qp_blocks_controls = {
    .how_to_play = N_(
        "Drag a shape from the tray to empty cells. A line that is full from end to end clears, "
        "and several at once score more. The game ends when no shape in the tray fits.\n\n"
        "With the keyboard, a number takes a shape, the arrows move it, and Enter sets it down."),
    .how_to_play_by_touch =
        N_("Drag a shape from the tray to empty cells. A line that is full from end to end clears, "
           "and several at once score more. The game ends when no shape in the tray fits.\n\n"
           "You can also tap a shape, and then tap a cell or drag over the board."),
    .best_name = N_("Best"),
    .par_name = N_("Par in points"),
    .pitch = 1.35F,
    .hand_style = QP_HAND_TRAY,
    .snaps_to_fit = true,
    .has_preview = true,
    .choose = choose,
    .fits_at = fits_at,
    .present = present,
    .preview = preview,
    .show_hint = show_hint,
    .describe_objective = describe_objective,
    .describe_result = describe_result,
    .list_meters = list_meters,
    .list_hand = list_hand,
};
