#include "games/tactics/analysis/influence-map.h"

#include "base/limits.h"
#include "games/crates/pieces.h"
#include "games/tactics/analysis/evaluate.h"
#include "games/tactics/analysis/goals.h"
#include "games/tactics/rules/danger.h"
#include "games/tactics/rules/height.h"
#include "games/tactics/rules/next-turn.h"
#include "rules/skills/level-events.h"

enum {
    COST_OF_CRATE = 4,
};

enum {
    MAX_CACHE_WEIGHT = 32 * 1024 * 1024,
    CACHE_WEIGHT_PER_CELL = 12,
};

static bool is_enemy(const QpState *state, int piece)
{
    return qp_is_enemy(state, piece, state->turn);
}

int qp_influence_map_step_cost(QpCell cell, gconstpointer data)
{
    const QpState *state = data;
    int cost = qp_state_step_cost(state, cell);
    int piece = qp_state_piece_at(state, cell);

    if (cost == QP_BLOCKED)
        return QP_COST_OF_BARRIER;
    return piece >= 0 && state->pieces[piece].type == &qp_crate_piece
               ? MIN(cost + COST_OF_CRATE, QP_MAX_STEP_COST)
               : cost;
}

/* Appends the cells from which a push brings a crate nearer to a goal. */
static void add_pushing_cells(const QpState *state, const QpCompiledObjective *objective,
                              QpCell crate, int jump, GArray *cells)
{
    QpGridKind kind = state->setup->grid.kind;
    int directions = qp_grid_directions(kind);
    int steps = qp_tactics_steps_to_goal(state, objective, crate);

    for (int direction = 0; direction < directions; direction++) {
        QpCell beyond = qp_grid_step(kind, crate, direction);
        QpCell pushing_cell = qp_grid_step(kind, crate, (direction + directions / 2) % directions);
        if (qp_state_step_cost(state, pushing_cell) != QP_BLOCKED &&
            qp_state_step_cost(state, beyond) != QP_BLOCKED &&
            qp_height_allows_push(state->setup, pushing_cell, crate, beyond, jump) &&
            qp_tactics_steps_to_goal(state, objective, beyond) < steps)
            g_array_append_val(cells, pushing_cell);
    }
}

/* Returns the shared route's distances to some cells, or NULL if there are none. */
static QpDistances *spread_from(const QpInfluenceMap *self, const QpState *state,
                                const GArray *targets)
{
    return targets->len > 0
               ? qp_distances_new_with_cliffs(self->cliffs, QP_COST_OF_BARRIER,
                                              (QpCell *)targets->data, targets->len, G_MAXINT,
                                              qp_influence_map_step_cost, state)
               : NULL;
}

static GArray *list_targets(const QpState *state, const QpCompiledObjective *objective, int jump)
{
    GArray *targets = qp_cells_new();

    if (objective->kind == QP_OBJECTIVE_REACH)
        g_array_append_vals(targets, objective->cells->data, objective->cells->len);
    for (int piece = 0; piece < state->n_pieces; piece++) {
        bool is_enemies = objective->kind == QP_OBJECTIVE_ROUT ||
                          (objective->kind == QP_OBJECTIVE_DEFEAT && piece == objective->unit);
        if (is_enemies && is_enemy(state, piece))
            g_array_append_val(targets, state->pieces[piece].at);
        else if (objective->kind == QP_OBJECTIVE_FILL_GOALS &&
                 state->pieces[piece].type == &qp_crate_piece)
            add_pushing_cells(state, objective, state->pieces[piece].at, jump, targets);
    }
    return targets;
}

/*
 * Finds the side's shared route. If a zone is for one unit or another side to reach, the rest
 * fight.
 */
static void find_distances(QpInfluenceMap *self, const QpState *state)
{
    QpCompiledObjective goal = self->goal;
    if (goal.kind == QP_OBJECTIVE_REACH && (goal.unit >= 0 || goal.side != state->turn))
        goal.kind = QP_OBJECTIVE_ROUT;

    self->targets = qp_cells_sort_unique(list_targets(state, &goal, self->cliffs.jump));
    self->targets_are_enemies = goal.kind == QP_OBJECTIVE_ROUT || goal.kind == QP_OBJECTIVE_DEFEAT;
    self->distances = spread_from(self, state, self->targets);
}

static int cost_on_foot(QpCell cell, gconstpointer state)
{
    return qp_state_step_cost(state, cell);
}

static bool can_walk_to(const QpState *state, const QpCompiledObjective *objective, QpCliffs cliffs)
{
    g_autoptr(GArray) targets = list_targets(state, objective, cliffs.jump);
    for (guint i = targets->len; i-- > 0;) {
        if (qp_state_step_cost(state, g_array_index(targets, QpCell, i)) == QP_BLOCKED)
            g_array_remove_index_fast(targets, i);
    }
    if (targets->len == 0)
        return false;

    g_autoptr(QpDistances) distances = qp_distances_new_with_cliffs(
        cliffs, QP_BLOCKED, (QpCell *)targets->data, targets->len, G_MAXINT, cost_on_foot, state);
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece) && state->pieces[piece].side == state->turn &&
            qp_distances_get(distances, state->pieces[piece].at) != QP_UNREACHED)
            return true;
    }
    return false;
}

/* Chooses the side's goal. While a gate bars the first side's route, the goal is to open it. */
static QpCompiledObjective choose_goal(const QpInfluenceMap *self, const QpState *state)
{
    QpCompiledObjective goal = qp_goal_of_side(state, state->turn);
    QpCompiledObjective key;

    for (int level_event = 0; level_event < state->setup->skills->n_level_events &&
                              state->turn == 0 && goal.kind != QP_OBJECTIVE_SURVIVE;
         level_event++) {
        if (qp_goal_of_level_event(state, level_event, &key) &&
            !qp_interrupt_is_due(self->interrupt) && can_walk_to(state, &key, self->cliffs))
            return can_walk_to(state, &goal, self->cliffs) ? goal : key;
    }
    return goal;
}

static void add_danger(int *danger, QpGrid grid, const GArray *cells, const GArray *damages)
{
    for (guint i = 0; i < cells->len; i++) {
        int *sum = &danger[qp_grid_index(grid, g_array_index(cells, QpCell, i))];
        *sum = MIN(*sum + g_array_index(damages, int, i), QP_MAX_STAT);
    }
}

/*
 * Sums the damage that enemies could do to each cell. The area skill of a unit that never moves is
 * left out, since it is counted as a cost of staying.
 */
static int *find_danger(const QpState *state, QpInterrupt interrupt)
{
    QpGrid grid = state->setup->grid;
    int *danger = g_new0(int, qp_grid_area(grid));
    g_autoptr(GArray) attacks = g_array_new(FALSE, FALSE, sizeof(int));

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (!is_enemy(state, piece) || qp_interrupt_is_due(interrupt))
            continue;
        g_autoptr(QpReach) reach = qp_reach_new(state, piece);
        reach->takes_detours = true;
        reach->ignores_entering = !qp_tactics_setup(state)->traits.entering_changes_stats;
        reach->interrupt = interrupt;

        g_autoptr(GArray) cells = qp_reach_covered(reach, g_array_set_size(attacks, 0));
        add_danger(danger, grid, cells, attacks);
        if (!qp_tactics_never_moves(state, piece)) {
            g_autoptr(GArray) areas =
                qp_reach_harmful_areas(reach, QP_ON_TURN_END, g_array_set_size(attacks, 0));
            add_danger(danger, grid, areas, attacks);
        }
    }
    return danger;
}

/* Returns a copy in which the enemies' turn-start skills have fired. */
static QpState *after_enemies_start(const QpState *state)
{
    QpState *copy = qp_state_copy(state);

    copy->random = (QpRandom){0};
    for (int side = 0; side < state->setup->n_sides; side++) {
        if (!qp_setup_allied(state->setup, side, state->turn))
            qp_tactics_try_turn_start(copy, side);
    }
    return copy;
}

/* Returns the least jump among the units of the side to play that have speed, or else 1. */
static int find_least_jump(const QpState *state)
{
    int least = G_MAXINT;

    for (int piece = 0; state->setup->heights != NULL && piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece) && state->pieces[piece].side == state->turn &&
            qp_stat(state, piece, QP_STAT_SPEED) > 0)
            least = MIN(least, qp_tactics_jump(state, piece));
    }
    return least < G_MAXINT ? least : 1;
}

bool qp_influence_map_update(QpInfluenceMap *self, const QpState *state)
{
    QpCliffs cliffs = qp_setup_cliffs(state->setup, find_least_jump(state));
    guint32 key = cliffs.heights != NULL ? 2 + (guint32)cliffs.jump : 1;
    for (int piece = 0; piece < state->n_pieces; piece++) {
        QpCell at = state->pieces[piece].at;
        if (is_enemy(state, piece) || state->pieces[piece].type == &qp_crate_piece)
            key = (key * 4099 + (guint32)at.x) * 4099 + (guint32)at.y;
    }
    for (int level_event = 0; level_event < state->setup->skills->n_level_events; level_event++)
        key = key * 4099 + (guint32)qp_level_event_progress(state, level_event)->n_fired;
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);
         objective < qp_tactics_objectives_end(state); objective++)
        key = key * 3 + qp_objective_progress(state, objective)->stays_met;
    if (self->danger != NULL && key == self->key)
        return false;

    qp_influence_map_clear(self);
    self->cliffs = cliffs;
    self->goal = choose_goal(self, state);
    find_distances(self, state);
    g_autoptr(QpState) started = qp_tactics_setup(state)->traits.turn_start_changes_units
                                     ? after_enemies_start(state)
                                     : NULL;
    self->danger = find_danger(started != NULL ? started : state, self->interrupt);
    self->key = key;
    return true;
}

void qp_influence_map_clear(QpInfluenceMap *self)
{
    g_clear_pointer(&self->distances, qp_distances_free);
    g_clear_pointer(&self->zone_distances, g_hash_table_unref);
    g_clear_pointer(&self->danger, g_free);
    g_clear_pointer(&self->targets, g_array_unref);
    g_clear_pointer(&self->road_distances, g_hash_table_unref);
    g_clear_pointer(&self->route_caches, g_hash_table_unref);
}

int qp_influence_map_distance(const QpInfluenceMap *self, QpCell cell)
{
    return self->distances != NULL ? qp_distances_get(self->distances, cell) : 0;
}

void qp_influence_map_trim_cache(GHashTable *table, gsize weight_of_each)
{
    if (g_hash_table_size(table) * weight_of_each > MAX_CACHE_WEIGHT)
        g_hash_table_remove_all(table);
}

QpGoalArea qp_influence_map_goal_area(QpInfluenceMap *self, const QpState *state,
                                      const GArray *zone)
{
    if (zone == NULL)
        return (QpGoalArea){self->targets, self->targets_are_enemies, self->distances};
    if (self->zone_distances == NULL)
        self->zone_distances = g_hash_table_new_full(NULL, NULL, NULL, qp_destroy_distances);
    if (zone->len > 0 && !g_hash_table_contains(self->zone_distances, zone)) {
        qp_influence_map_trim_cache(self->zone_distances, (gsize)qp_grid_area(state->setup->grid) *
                                                              CACHE_WEIGHT_PER_CELL);
        g_hash_table_insert(self->zone_distances, (gpointer)zone, spread_from(self, state, zone));
    }
    return (QpGoalArea){zone, false, g_hash_table_lookup(self->zone_distances, zone)};
}
