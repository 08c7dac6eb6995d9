#include "rules/tactics/reach.h"

QpDistances *qp_tactics_walk(const QpState *state, int unit)
{
    QpWalker walker = qp_walker_of(state, unit);
    return qp_walker_spread(&walker, state->pieces[unit].at, walker.speed);
}

static int one_step(QpCell cell, gconstpointer data)
{
    return 1;
}

static QpReach *new_reach(const QpState *state, int unit, bool may_move)
{
    bool ready = may_move && qp_tactics_fighter(state, unit)->phase == QP_PHASE_READY &&
                 qp_stat(state, unit, QP_STAT_STUN) == 0;

    QpReach *self = g_new(QpReach, 1);
    self->walk =
        ready ? qp_tactics_walk(state, unit)
              : qp_distances_new(state->setup->grid, &state->pieces[unit].at, 1, 0, one_step, NULL);
    guint n_cells;
    const QpCell *cells = qp_distances_cells(self->walk, &n_cells);
    self->moves = g_array_sized_new(FALSE, FALSE, sizeof(QpCell), n_cells);
    for (guint i = 0; i < n_cells; i++) {
        if (qp_state_is_free(state, cells[i]))
            g_array_append_val(self->moves, cells[i]);
    }
    return self;
}

QpReach *qp_reach_new(const QpState *state, int unit)
{
    return new_reach(state, unit, true);
}

bool qp_tactics_stays_put(const QpState *state, int unit)
{
    return qp_tactics_fighter(state, unit)->stance == QP_STANCE_HOLD &&
           qp_setup_side(state->setup, state->pieces[unit].side)->control == QP_CONTROL_COMPUTER;
}

QpReach *qp_reach_new_expected(const QpState *state, int unit)
{
    return new_reach(state, unit, !qp_tactics_stays_put(state, unit));
}

void qp_reach_free(QpReach *self)
{
    g_array_unref(self->moves);
    qp_distances_free(self->walk);
    g_free(self);
}

QpRange qp_range_of_unit(const QpState *state, int unit)
{
    return (QpRange){qp_tactics_card(state, unit)->min_range, qp_stat(state, unit, QP_STAT_RANGE)};
}

static bool is_covered(const QpState *state, QpRange range, const GArray *stands, QpCell cell)
{
    for (guint i = 0; i < stands->len; i++) {
        if (qp_range_covers(state, range, g_array_index(stands, QpCell, i), cell))
            return true;
    }
    return false;
}

/* Spreading out from all stands at once finds what is near enough. Most often that is all. */
static GArray *list_covered(const QpReach *self, const QpState *state, int unit, bool with_moves)
{
    GArray *covered = qp_cells_new();
    if (qp_stat(state, unit, QP_STAT_ATTACK) == 0 || qp_stat(state, unit, QP_STAT_STUN) > 0 ||
        qp_tactics_fighter(state, unit)->phase == QP_PHASE_DONE)
        return covered;

    QpRange range = qp_range_of_unit(state, unit);
    bool is_plain = range.least <= 1 && !state->setup->has_blinds;
    g_autoptr(GArray) stands = g_array_copy(self->moves);
    g_array_append_val(stands, state->pieces[unit].at);
    g_autoptr(QpDistances) near = qp_distances_new(state->setup->grid, (QpCell *)stands->data,
                                                   stands->len, range.most, one_step, NULL);
    guint n_cells;
    const QpCell *cells = qp_distances_cells(near, &n_cells);

    range.least = MAX(range.least, 1);
    for (guint i = with_moves ? 0 : stands->len; i < n_cells; i++) {
        QpCell cell = cells[i];
        if (qp_setup_has_cell(state->setup, cell) && !qp_cell_equal(cell, state->pieces[unit].at) &&
            (is_plain || is_covered(state, range, stands, cell)))
            g_array_append_val(covered, cell);
    }
    return covered;
}

GArray *qp_reach_threat(const QpReach *self, const QpState *state, int unit)
{
    return list_covered(self, state, unit, false);
}

GArray *qp_reach_danger(const QpReach *self, const QpState *state, int unit)
{
    return list_covered(self, state, unit, true);
}

bool qp_tactics_in_range(const QpState *state, int unit, QpCell from, QpCell to)
{
    return qp_range_covers(state, qp_range_of_unit(state, unit), from, to) &&
           qp_stat(state, unit, QP_STAT_ATTACK) > 0;
}

bool qp_tactics_is_fair_game(const QpState *state, int unit, int target)
{
    return target != unit && qp_is_unit(state, target) &&
           (!qp_is_ally(state, target, state->pieces[unit].side) ||
            qp_battle(state)->options->friendly_fire);
}

int qp_tactics_taunter(const QpState *state, int unit, QpCell from, int target)
{
    if (qp_stat(state, target, QP_STAT_TAUNT) > 0)
        return -1;

    QpNearby nearby = qp_nearby_begin(state, from, qp_stat(state, unit, QP_STAT_RANGE));
    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        if (qp_is_enemy(state, piece, state->pieces[unit].side) &&
            qp_stat(state, piece, QP_STAT_TAUNT) > 0 &&
            qp_range_covers(state, qp_range_of_unit(state, unit), from, state->pieces[piece].at))
            return piece;
    }
    return -1;
}

static bool can_hit_from(const QpState *state, int unit, QpCell from, QpCell target)
{
    int piece = qp_state_piece_at(state, target);
    return qp_tactics_in_range(state, unit, from, target) &&
           (!qp_is_unit(state, piece) || qp_tactics_taunter(state, unit, from, piece) < 0);
}

QpCell qp_reach_approach(const QpReach *self, const QpState *state, int unit, QpCell target)
{
    if (can_hit_from(state, unit, state->pieces[unit].at, target))
        return state->pieces[unit].at;

    for (guint i = 0; i < self->moves->len; i++) {
        QpCell cell = g_array_index(self->moves, QpCell, i);
        if (can_hit_from(state, unit, cell, target))
            return cell;
    }
    return QP_NO_CELL;
}
