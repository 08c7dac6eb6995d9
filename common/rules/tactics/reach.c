#include "rules/tactics/reach.h"

typedef struct {
    const QpState *state;
    int side;
} Walker;

static int walking_cost(QpCell cell, gconstpointer data)
{
    const Walker *walker = data;
    int occupant = qp_state_piece_at(walker->state, cell);
    if (occupant >= 0 && walker->state->pieces[occupant].side != walker->side)
        return QP_BLOCKED;
    return qp_setup_step_cost(walker->state->setup, cell);
}

static int one_step(QpCell cell, gconstpointer data)
{
    return 1;
}

QpReach *qp_reach_new(const QpState *state, int unit)
{
    const QpPiece *piece = &state->pieces[unit];
    bool ready = qp_tactics_fighter(state, unit)->phase == QP_PHASE_READY;
    int budget = ready ? qp_tactics_card(state, unit)->speed : 0;

    QpReach *self = g_new(QpReach, 1);
    self->walk = qp_distances_new(state->setup->grid, &piece->at, 1, budget, walking_cost,
                                  &(Walker){state, piece->side});
    const GArray *cells = qp_distances_cells(self->walk);
    self->moves = g_array_sized_new(FALSE, FALSE, sizeof(QpCell), cells->len);
    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        if (qp_state_piece_at(state, cell) < 0)
            g_array_append_val(self->moves, cell);
    }
    return self;
}

void qp_reach_free(QpReach *self)
{
    g_array_unref(self->moves);
    qp_distances_free(self->walk);
    g_free(self);
}

GArray *qp_reach_threat(const QpReach *self, const QpState *state, int unit)
{
    GArray *threat = g_array_new(FALSE, FALSE, sizeof(QpCell));
    const QpCard *card = qp_tactics_card(state, unit);
    if (card->attack == 0 || qp_tactics_fighter(state, unit)->phase == QP_PHASE_DONE)
        return threat;

    g_autoptr(GArray) stands = g_array_copy(self->moves);
    g_array_append_val(stands, state->pieces[unit].at);
    g_autoptr(QpDistances) range = qp_distances_new(state->setup->grid, (QpCell *)stands->data,
                                                    stands->len, card->range, one_step, NULL);
    const GArray *cells = qp_distances_cells(range);
    for (guint i = stands->len; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        if (qp_setup_has_cell(state->setup, cell))
            g_array_append_val(threat, cell);
    }
    return threat;
}

QpCell qp_reach_approach(const QpReach *self, const QpState *state, int unit, QpCell target)
{
    if (qp_tactics_in_range(state, unit, state->pieces[unit].at, target))
        return state->pieces[unit].at;

    for (guint i = 0; i < self->moves->len; i++) {
        QpCell cell = g_array_index(self->moves, QpCell, i);
        if (qp_tactics_in_range(state, unit, cell, target))
            return cell;
    }
    return QP_NO_CELL;
}

bool qp_tactics_in_range(const QpState *state, int unit, QpCell from, QpCell to)
{
    const QpCard *card = qp_tactics_card(state, unit);
    return card->attack > 0 && qp_grid_distance(state->setup->grid.kind, from, to) <= card->range;
}
