#include "games/tactics/analysis/overlays.h"

#include "games/tactics/rules/danger.h"
#include "games/tactics/rules/next-turn.h"

enum {
    WORK_FOR_A_SIDE = 20, /* times the limit for one unit: some seconds, off the main thread */
};

static void add_reach(const QpState *state, int unit, GArray *moves, GArray *dangers)
{
    g_auto(QpNextTurn) next = qp_next_turn_of(state, state->pieces[unit].side);
    g_autoptr(QpReach) reach = qp_next_turn_reach(&next, unit);
    g_autoptr(GArray) threat = qp_reach_threat(reach);

    g_array_append_vals(moves, reach->moves->data, reach->moves->len);
    g_array_append_vals(dangers, threat->data, threat->len);
}

static void add_threat(const QpState *state, GQuark side_id, GArray *dangers)
{
    const QpSetup *setup = state->setup;
    int side = qp_index_find(setup->index, &qp_side_type, g_quark_to_string(side_id));
    g_autofree bool *is_listed = g_new0(bool, qp_grid_area(setup->grid));
    g_auto(QpNextTurn) next = qp_next_turn_of(state, MAX(side, 0));

    next.work_left *= WORK_FOR_A_SIDE;
    for (int unit = 0; unit < state->n_pieces; unit++) {
        if (!qp_is_unit(state, unit) || state->pieces[unit].side != side)
            continue;
        g_autoptr(GArray) cells = qp_next_turn_danger(&next, unit);
        for (guint i = 0; i < cells->len; i++) {
            QpCell cell = g_array_index(cells, QpCell, i);
            if (qp_state_step_cost(state, cell) > 0 && !is_listed[qp_grid_index(setup->grid, cell)])
                g_array_append_val(dangers, cell);
            is_listed[qp_grid_index(setup->grid, cell)] = true;
        }
    }
}

void qp_tactics_compute_overlay(const QpState *state, QpOverlayQuery query, GArray *moves,
                                GArray *dangers)
{
    if (query.kind == QP_OVERLAY_THREAT) {
        add_threat(state, query.side, dangers);
        return;
    }

    int unit = qp_state_piece_at(state, query.cell);
    if (qp_is_unit(state, unit))
        add_reach(state, unit, moves, dangers);
}
