/* How a person plays Pegs: one click selects a peg, and another says where it lands. */
#include "games/pegs/pegs.h"

static QpChoice choose(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions)
{
    QpCell from = intent->piece >= 0 ? state->pieces[intent->piece].at : QP_NO_CELL;

    intent->piece = qp_state_piece_at(state, cell);
    if (qp_cell_is_set(from) && pegs_find_jumped(state, from, cell) >= 0)
        return qp_choose_action(actions, (QpAction){.from = from, .to = cell});
    return QP_CHOICE_CHANGED_INTENT;
}

static char *present(const QpState *state, const QpIntent *intent, bool is_touch, GArray *marks)
{
    if (intent->piece < 0)
        return g_strdup("Click a peg.");
    qp_marks_add(marks, state->pieces[intent->piece].at, QP_MARK_SELECTED);
    return g_strdup("Click where it lands.");
}

static char *show_hint(const QpState *state, const GArray *line, GArray *marks, guint *count)
{
    QpAction jump = g_array_index(line, QpAction, 0);

    qp_marks_add(marks, jump.from, QP_MARK_SELECTED);
    qp_marks_add(marks, jump.to, QP_MARK_MOVE);
    return g_strdup_printf("Jump from %d,%d to %d,%d.", jump.from.x, jump.from.y, jump.to.x,
                           jump.to.y);
}

static char *describe_objective(const QpState *state, int side)
{
    return g_strdup("Leave one peg.");
}

static char *describe_result(const QpState *state)
{
    return g_strdup_printf("in %u jumps", state->n_actions);
}

static void list_meters(const QpState *state, int piece, GArray *meters)
{
    qp_meter_list_add(meters, "Pegs", (QpMeter){.value = pegs_count(state), .is_headline = true});
}

const QpControls pegs_controls = {
    .how_to_play = "Jump a peg over a neighbour to remove it, until one is left.",
    .best_name = "Fewest jumps",
    .par_name = "Par",
    .pitch = 1,
    .choose = choose,
    .present = present,
    .show_hint = show_hint,
    .describe_objective = describe_objective,
    .describe_result = describe_result,
    .list_meters = list_meters,
};
