#include "games/tactics/rules/range.h"

enum {
    FEW_ORIGINS = 64, /* Up to this many, testing each is faster than ruling cells out first. */
    CELLS_BETWEEN_INTERRUPTS = 8,
};

QpRange qp_range_of_unit(const QpState *state, int unit)
{
    return (QpRange){qp_tactics_card(state, unit)->min_range, qp_stat(state, unit, QP_STAT_RANGE)};
}

static int one_step(QpCell cell, gconstpointer data)
{
    return 1;
}

QpDistances *qp_range_distances(QpGrid grid, const GArray *origins, int most)
{
    return qp_distances_new(grid, (const QpCell *)origins->data, origins->len, most, one_step,
                            NULL);
}

static int step_of_sight(QpCell cell, gconstpointer data)
{
    const QpState *state = data;
    QpGrid grid = state->setup->grid;
    /* On hexes, a line along the board's left or right edge can pass outside the cells there. */
    bool is_passed = grid.kind == QP_GRID_HEX && (cell.x == 0 || cell.x == grid.width - 1);

    return !is_passed && qp_setup_has_cell(state->setup, cell) &&
                   qp_state_terrain_record(state, cell)->blocks_sight
               ? QP_BLOCKED
               : 1;
}

typedef struct {
    const QpState *state;
    QpRange range;
    const GArray *origins;
    QpDistances *open; /* the cells that sight could reach from an origin, or NULL */
    QpCell last;       /* the origin that covered the previous cell, which is tried early */
} Coverage;

static bool covers(Coverage *self, QpCell origin, QpCell cell)
{
    /* Sight is symmetric. Tracing from `cell` is faster, since obstacles are usually near it. */
    bool is_covered = qp_range_covers(self->state, self->range, cell, origin);

    self->last = is_covered ? origin : self->last;
    return is_covered;
}

static bool is_covered(Coverage *self, QpCell cell)
{
    QpGrid grid = self->state->setup->grid;
    bool may_be_seen = self->open == NULL || qp_distances_get(self->open, cell) == 0;

    for (int direction = 0; self->open != NULL && direction < qp_grid_directions(grid.kind);
         direction++) {
        QpCell next = qp_grid_step(grid.kind, cell, direction);
        int steps = qp_distances_get(self->open, next);
        if (steps == 0 && covers(self, next, cell))
            return true;
        may_be_seen |= steps != QP_UNREACHED;
    }
    if (!may_be_seen || covers(self, self->last, cell))
        return may_be_seen;
    for (guint i = 0; i < self->origins->len; i++) {
        if (covers(self, g_array_index(self->origins, QpCell, i), cell))
            return true;
    }
    return false;
}

/*
 * One search from all origins finds the cells that are near enough. They are tested singly only if
 * sight or a minimum range matters.
 */
GArray *qp_range_list_covered(const QpState *state, QpRange range, const GArray *origins,
                              QpInterrupt interrupt)
{
    QpGrid grid = state->setup->grid;
    bool needs_sight = state->setup->has_sight_blockers && !range.ignores_sight;
    bool is_plain = range.least <= 1 && !needs_sight;
    g_autoptr(QpDistances) near = qp_range_distances(grid, origins, range.most);
    /* A line of sight is a chain of neighbours, at most twice as long as the distance. */
    g_autoptr(QpDistances) open =
        needs_sight && origins->len > FEW_ORIGINS
            ? qp_distances_new(grid, (const QpCell *)origins->data, origins->len, 2 * range.most,
                               step_of_sight, state)
            : NULL;
    Coverage coverage = {state, range, origins, open, g_array_index(origins, QpCell, 0)};
    guint n_cells;
    const QpCell *cells = qp_distances_cells(near, &n_cells);
    GArray *covered = g_array_set_size(qp_cells_new(), n_cells);
    guint count = 0;

    for (guint i = 0; i < n_cells; i++) {
        if (!is_plain && i % CELLS_BETWEEN_INTERRUPTS == 0 && qp_interrupt_is_due(interrupt))
            break;
        if (qp_setup_has_cell(state->setup, cells[i]) &&
            (is_plain || is_covered(&coverage, cells[i])))
            g_array_index(covered, QpCell, count++) = cells[i];
    }
    return g_array_set_size(covered, count);
}

bool qp_tactics_in_range(const QpState *state, int unit, QpCell to)
{
    return qp_range_covers(state, qp_range_of_unit(state, unit), state->pieces[unit].at, to) &&
           qp_stat(state, unit, QP_STAT_ATTACK) > 0;
}

bool qp_tactics_may_target(const QpState *state, int unit, int target)
{
    return target != unit && qp_is_unit(state, target) &&
           (!qp_is_ally(state, target, state->pieces[unit].side) ||
            qp_tactics_setup(state)->options->friendly_fire);
}

int qp_tactics_taunter(const QpState *state, int unit, QpCell from, QpRange range, int target)
{
    if (qp_stat(state, target, QP_STAT_TAUNT) > 0)
        return -1;

    QpNearbyIter nearby = qp_nearby_begin(state, from, range.most);
    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        if (qp_is_enemy(state, piece, state->pieces[unit].side) &&
            qp_stat(state, piece, QP_STAT_TAUNT) > 0 &&
            qp_range_covers(state, range, from, state->pieces[piece].at))
            return piece;
    }
    return -1;
}
