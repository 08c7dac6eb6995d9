#include "games/tactics/play/threats.h"

#include "games/tactics/rules/next-turn.h"
#include "render/marks.h"

GArray *qp_tactics_open_cells(const QpState *state, const GArray *cells)
{
    GArray *open = g_array_new(FALSE, FALSE, sizeof(QpCell));

    for (guint i = 0; i < cells->len; i++) {
        if (qp_state_step_cost(state, g_array_index(cells, QpCell, i)) != QP_BLOCKED)
            g_array_append_vals(open, &g_array_index(cells, QpCell, i), 1);
    }
    return open;
}

void qp_tactics_mark_danger(const QpState *state, int unit, GArray *marks)
{
    g_auto(QpNextTurn) next = qp_next_turn_of(state, state->pieces[unit].side);
    g_autoptr(QpReach) reach = qp_next_turn_reach(&next, unit);
    g_autoptr(GArray) danger = qp_next_turn_danger(&next, unit);

    for (guint i = 0; i < danger->len; i++) {
        QpCell cell = g_array_index(danger, QpCell, i);
        if (qp_is_enemy(state, qp_state_piece_at(state, cell), state->pieces[unit].side))
            qp_marks_add(marks, cell, QP_MARK_TARGET);
        else if (qp_state_step_cost(state, cell) != QP_BLOCKED)
            qp_marks_add(marks, cell, QP_MARK_THREAT);
    }
    for (guint i = 0; i < reach->moves->len; i++) {
        QpCell cell = g_array_index(reach->moves, QpCell, i);
        QpMark mark = {cell, QP_MARK_MOVE,
                       qp_cells_contain(danger, cell) ? QP_MARK_IS_DANGEROUS : 0};
        g_array_append_val(marks, mark);
    }
}

static void add_danger_of_side(const QpState *state, int side, GArray *cells)
{
    g_auto(QpNextTurn) next = qp_next_turn_of(state, side);

    for (int unit = 0; unit < state->n_pieces; unit++) {
        if (!qp_is_unit(state, unit) || state->pieces[unit].side != side)
            continue;

        g_autoptr(GArray) danger = qp_next_turn_danger(&next, unit);
        g_autoptr(GArray) open = qp_tactics_open_cells(state, danger);
        g_array_append_vals(cells, open->data, open->len);
    }
}

GArray *qp_tactics_list_threatened(const QpState *state, int side)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(QpCell));

    for (int other = 0; other < state->setup->n_sides; other++) {
        if (!qp_setup_allied(state->setup, side, other))
            add_danger_of_side(state, other, cells);
    }
    return qp_cells_sort_unique(cells);
}
