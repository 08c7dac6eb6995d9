#include "games/tactics/rules/reach.h"

#include "games/tactics/rules/harm.h"

/* Takes over `lead`, which may be NULL. */
static QpReach *new_reach(QpWalker walker, GArray *lead)
{
    const QpState *state = walker.state;
    QpCell start = lead != NULL ? qp_path_end(lead) : state->pieces[walker.unit].at;
    int spent = lead != NULL ? qp_walker_path_cost(&walker, lead) : 0;
    QpReach *self = g_new(QpReach, 1);

    *self = (QpReach){walker, lead, qp_walker_distances(&walker, start, walker.speed - spent)};
    guint n_cells;
    const QpCell *cells = qp_distances_cells(self->walk, &n_cells);
    guint n_moves = 0;
    self->moves = g_array_set_size(qp_cells_new(), n_cells);
    for (guint i = 0; i < n_cells; i++) {
        if (qp_state_is_free(state, cells[i]) && !qp_cell_equal(cells[i], walker.taken))
            g_array_index(self->moves, QpCell, n_moves++) = cells[i];
    }
    g_array_set_size(self->moves, n_moves);
    return self;
}

static QpReach *new_reach_of(const QpState *state, int unit, bool may_move)
{
    QpWalker walker = qp_walker_of(state, unit);

    if (!may_move || qp_tactics_unit(state, unit)->phase != QP_PHASE_READY ||
        qp_stat(state, unit, QP_STAT_STUN) > 0)
        walker.speed = 0;
    return new_reach(walker, NULL);
}

QpReach *qp_reach_new(const QpState *state, int unit)
{
    return new_reach_of(state, unit, true);
}

bool qp_tactics_holds_position(const QpState *state, int unit)
{
    return qp_tactics_unit(state, unit)->stance == QP_STANCE_HOLD &&
           qp_setup_side(state->setup, state->pieces[unit].side)->control == QP_CONTROL_COMPUTER;
}

bool qp_tactics_never_moves(const QpState *state, int piece)
{
    if (!qp_is_unit(state, piece))
        return true;

    const QpTacticsUnit *tactics_unit = qp_tactics_unit(state, piece);
    return tactics_unit->stance == QP_STANCE_HOLD || tactics_unit->stance == QP_STANCE_WAIT ||
           qp_tactics_speed(state, piece) == 0 ||
           (qp_stance_has_post(tactics_unit->stance) &&
            qp_cells_contain(qp_setup_zone(state->setup, tactics_unit->post),
                             state->pieces[piece].at));
}

QpReach *qp_reach_new_expected(const QpState *state, int unit)
{
    QpReach *self = new_reach_of(state, unit, !qp_tactics_holds_position(state, unit));

    self->takes_detours = true;
    return self;
}

QpReach *qp_reach_new_via(QpReach *self, QpCell waypoint)
{
    return new_reach(self->walker, qp_reach_path(self, waypoint));
}

QpReach *qp_reach_new_around(const QpReach *self, QpCell taken)
{
    QpWalker walker = self->walker;

    walker.taken = taken;
    QpReach *around = new_reach(walker, NULL);
    around->takes_detours = self->takes_detours;
    return around;
}

void qp_reach_free(QpReach *self)
{
    g_clear_pointer(&self->routes, qp_safe_routes_free);
    g_clear_pointer(&self->acting_cells, g_array_unref);
    g_clear_pointer(&self->scratch, qp_state_free);
    g_clear_pointer(&self->lead, g_array_unref);
    g_array_unref(self->moves);
    qp_distances_free(self->walk);
    g_free(self);
}

bool qp_reach_has_move(const QpReach *self, QpCell cell)
{
    return qp_distances_get(self->walk, cell) != QP_UNREACHED &&
           qp_state_is_free(self->walker.state, cell);
}

/* Returns the safe routes, or NULL if no cell of the walk can trigger anything. */
static const QpSafeRoutes *routes_of(QpReach *self)
{
    if (!self->knows_routes && !self->ignores_entering &&
        qp_tactics_setup(self->walker.state)->traits.entering_may_trigger)
        self->routes =
            qp_safe_routes_new(&self->walker, self->walk,
                               self->takes_detours ? self->walker.speed : 0, self->interrupt);
    self->knows_routes = true;
    return self->routes;
}

GArray *qp_reach_path(QpReach *self, QpCell to)
{
    g_autoptr(GArray) rest = routes_of(self) != NULL ? qp_safe_routes_path(self->routes, to)
                                                     : qp_distances_path(self->walk, to);
    if (self->lead == NULL)
        return g_steal_pointer(&rest);

    GArray *path = g_array_copy(self->lead);
    qp_path_extend(path, rest);
    return path;
}

QpAction qp_reach_move(QpReach *self, QpCell to)
{
    if (self->lead == NULL && routes_of(self) == NULL)
        return (QpAction){QP_TACTICS_MOVE, self->walker.state->pieces[self->walker.unit].at, to};

    g_autoptr(GArray) path = qp_reach_path(self, to);
    QpAction move = qp_walker_move_along(&self->walker, path);
    g_autoptr(GArray) waypoints = qp_waypoints_cells(move.via);
    QpCell single = self->lead == NULL && waypoints->len > 1
                        ? qp_safe_routes_find_waypoint(self->routes, path)
                        : QP_NO_CELL;
    if (qp_cell_is_set(single))
        move.via =
            qp_waypoints_from_cells(g_array_append_val(g_array_set_size(waypoints, 0), single));
    return move;
}

bool qp_reach_prefers(QpReach *self, QpCell cell, QpCell other)
{
    gint64 more_harm = routes_of(self) != NULL ? qp_safe_routes_harm(self->routes, cell) -
                                                     qp_safe_routes_harm(self->routes, other)
                                               : 0;

    return more_harm != 0
               ? more_harm < 0
               : qp_distances_get(self->walk, cell) < qp_distances_get(self->walk, other);
}

static QpActingCell acting_cell_of(const QpState *state, int unit)
{
    static const QpStat others[] = {QP_STAT_MP, QP_STAT_STRIKES, QP_STAT_INITIATIVE};
    const QpSkillTraits *traits = &qp_tactics_setup(state)->traits;
    QpActingCell acting = {state->pieces[unit].at, qp_stat(state, unit, QP_STAT_RANGE),
                           qp_stat(state, unit, QP_STAT_ATTACK),
                           .is_stunned = qp_stat(state, unit, QP_STAT_STUN) > 0};

    for (gsize i = 0; (traits->stats_depend_on_place || traits->entering_may_trigger) &&
                      i < G_N_ELEMENTS(others);
         i++)
        acting.other_stats = acting.other_stats * 4099 + (guint32)qp_stat(state, unit, others[i]);
    if (traits->terrain_acts_in_fights && qp_terrain_skill_slots(state, acting.cell)->len > 0)
        acting.other_stats =
            acting.other_stats * 4099 + 1 + (guint32)qp_state_terrain(state, acting.cell);
    return acting;
}

/*
 * Returns a state with the unit on a cell. If no stat depends on the cell, it returns the original.
 */
static const QpState *state_with_unit_at(QpReach *self, QpCell cell)
{
    const QpSkillTraits *traits = &qp_tactics_setup(self->walker.state)->traits;

    if (!traits->stats_depend_on_place && !traits->terrain_changes_speed)
        return self->walker.state;
    if (self->scratch == NULL)
        self->scratch = qp_state_copy(self->walker.state);
    qp_state_move_piece(self->scratch, self->walker.unit, cell);
    return self->scratch;
}

QpActingCell qp_reach_acting_cell_at(QpReach *self, QpCell cell)
{
    QpActingCell acting = acting_cell_of(state_with_unit_at(self, cell), self->walker.unit);

    acting.cell = cell;
    return acting;
}

int qp_reach_speed_at(QpReach *self, QpCell cell)
{
    return qp_tactics_speed(state_with_unit_at(self, cell), self->walker.unit);
}

void qp_acting_cells_add_distinct(GArray *acting_cells, guint first, const QpActingCell *acting)
{
    for (guint i = first; i < acting_cells->len; i++) {
        if (qp_acting_cells_have_same_stats(acting, &g_array_index(acting_cells, QpActingCell, i)))
            return;
    }
    g_array_append_val(acting_cells, *acting);
}

/*
 * Adds the acting cells at the end of a move by trying the walk. Returns false, having added
 * nothing, if the walk triggers nothing.
 */
static bool add_by_walking(QpReach *self, QpCell to)
{
    const QpState *state = self->walker.state;
    int unit = self->walker.unit;
    g_autoptr(GArray) path = qp_reach_path(self, to);
    if (!qp_tactics_path_may_trigger(state, unit, path))
        return false;

    g_autoptr(QpOutcomes) outcomes = qp_tactics_try_walk(state, unit, path);
    guint first = self->acting_cells->len;
    for (guint i = 0; i < outcomes->list->len; i++) {
        const QpState *after = qp_outcomes_get(outcomes, i)->after;
        if (!qp_cell_equal(after->pieces[unit].at, to) ||
            after->pieces[unit].side != state->pieces[unit].side)
            continue;

        QpActingCell acting = acting_cell_of(after, unit);
        acting.may_trigger_effects = true;
        qp_acting_cells_add_distinct(self->acting_cells, first, &acting);
    }
    return true;
}

/* Adds an acting cell for every move, for a unit whose stats are the same on all of them. */
static const GArray *add_alike_acting_cells(QpReach *self, QpActingCell acting)
{
    guint first = self->acting_cells->len;

    g_array_set_size(self->acting_cells, first + self->moves->len);
    for (guint i = 0; i < self->moves->len; i++) {
        acting.cell = g_array_index(self->moves, QpCell, i);
        g_array_index(self->acting_cells, QpActingCell, first + i) = acting;
    }
    return self->acting_cells;
}

const GArray *qp_reach_acting_cells(QpReach *self)
{
    if (self->acting_cells != NULL)
        return self->acting_cells;

    const QpSkillTraits *traits = &qp_tactics_setup(self->walker.state)->traits;
    bool walks = routes_of(self) != NULL || (self->lead != NULL && traits->entering_may_trigger);
    QpActingCell acting = acting_cell_of(self->walker.state, self->walker.unit);

    self->acting_cells =
        g_array_sized_new(FALSE, FALSE, sizeof(QpActingCell), self->moves->len + 1);
    g_array_append_vals(self->acting_cells, &acting, self->lead == NULL);
    if (!walks && !traits->stats_depend_on_place)
        return add_alike_acting_cells(self, acting);
    for (guint i = 0; i < self->moves->len; i++) {
        acting.cell = g_array_index(self->moves, QpCell, i);
        if (walks && (qp_interrupt_is_due(self->interrupt) || add_by_walking(self, acting.cell)))
            continue;
        if (traits->stats_depend_on_place)
            acting = qp_reach_acting_cell_at(self, acting.cell);
        g_array_append_val(self->acting_cells, acting);
    }
    return self->acting_cells;
}

static bool can_attack_from(QpReach *self, const QpActingCell *acting, QpCell target)
{
    const QpState *state = self->walker.state;
    QpRange range = qp_reach_range_at(self, acting);
    int piece = qp_state_piece_at(state, target);

    return qp_acting_cell_can_attack(acting) &&
           qp_range_covers(state, range, acting->cell, target) &&
           (!qp_is_unit(state, piece) ||
            qp_tactics_taunter(state_with_unit_at(self, acting->cell), self->walker.unit,
                               acting->cell, range, piece) < 0);
}

QpCell qp_reach_approach(QpReach *self, QpCell target)
{
    const GArray *acting_cells = qp_reach_acting_cells(self);
    QpCell best = QP_NO_CELL;

    for (guint i = 0; i < acting_cells->len; i++) {
        const QpActingCell *acting = &g_array_index(acting_cells, QpActingCell, i);
        if ((!qp_cell_is_set(best) || qp_reach_prefers(self, acting->cell, best)) &&
            can_attack_from(self, acting, target))
            best = acting->cell;
    }
    return best;
}
