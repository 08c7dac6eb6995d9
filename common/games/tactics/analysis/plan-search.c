#include "games/tactics/analysis/plan-search.h"

#include "games/tactics/analysis/detour-choice.h"
#include "games/tactics/analysis/evaluate.h"
#include "games/tactics/analysis/goals.h"
#include "games/tactics/rules/staying.h"

#include <string.h>

enum {
    ROUNDS_OF_PATIENCE = 30,
    LAST_PATIENT_ROUND = 12,
    PATIENCE_LOST_A_ROUND = 2, /* extra, for each point of impatience */
    FOR_BLOCKING_AN_ALLY = 2000,

    /* From this on, a unit attacks even where an area skill would kill it. */
    AGGRESSION_TO_IGNORE_AREAS = 8,

    STEP_FACTOR_WHEN_HURRIED = 8, /* large enough that noise never costs a hurried unit a step */
    WORK_PER_MAPPED_CELL = 100,
    WORK_PER_MAPPED_PIECE = 10000,
    UNREACHED_DISTANCE = 100000,
    CELLS_BETWEEN_INTERRUPTS = 64,
};

int qp_plan_search_distance_from(const QpPlanSearch *search, QpCell cell)
{
    int distance = search->detour != NULL      ? qp_detour_cost(search->detour, cell)
                   : search->distances != NULL ? qp_distances_get(search->distances, cell)
                                               : 0;
    return distance != QP_UNREACHED ? distance : UNREACHED_DISTANCE;
}

static void find_route(QpPlanSearch *search)
{
    QpPlanner *planner = search->planner;
    const QpState *state = search->state;
    QpStance stance = qp_tactics_unit(state, search->unit)->stance;
    bool stays = stance == QP_STANCE_HOLD || stance == QP_STANCE_WAIT;

    search->zone = qp_goal_zone_of_unit(state, search->unit, &planner->influence.goal);
    QpGoalArea goal_area = qp_influence_map_goal_area(&planner->influence, state, search->zone);
    search->distances = goal_area.distances;
    if (!stays)
        search->detour = qp_choose_detour(&planner->influence, search->reach, goal_area,
                                          planner->style.stall, &planner->work);
    search->may_advance = !stays && search->distances != NULL &&
                          (search->zone == NULL || qp_plan_search_distance_from(
                                                       search, state->pieces[search->unit].at) > 0);
    search->aggression = search->may_advance ? planner->style.aggression : 0;

    /* A stalled side ignores roads, so that it cannot wait on one for ever. */
    if (search->may_advance && planner->style.stall == 0)
        search->roads = qp_roads_of(&planner->influence, search->reach,
                                    search->detour == NULL ? &goal_area : NULL, &planner->work);
}

/* Whether the first side loses at the round limit, and the unit has at most one turn to spare. */
static bool is_short_of_time(const QpPlanSearch *search)
{
    const QpState *state = search->state;
    const QpLevelAttributes *options = qp_tactics_setup(state)->options;
    QpCell at = state->pieces[search->unit].at;
    int speed = search->roads.min_speed > 0 ? search->roads.min_speed : search->reach->walker.speed;

    return state->turn == 0 && options->rounds > 0 && options->timeout != QP_TIMEOUT_DRAW &&
           search->may_advance &&
           qp_roads_distance_from(&search->roads, at, qp_plan_search_distance_from(search, at)) >
               (gint64)QP_STEP_FRACTIONS * speed * (options->rounds - state->round - 1);
}

QpPlanSearch qp_plan_search_begin(QpPlanner *planner, const QpState *state, int unit)
{
    if (qp_influence_map_update(&planner->influence, state))
        planner->work +=
            (gint64)qp_box_area(qp_grid_box(state->setup->grid)) * WORK_PER_MAPPED_CELL +
            (gint64)state->n_pieces * WORK_PER_MAPPED_PIECE;
    planner->work += state->setup->node_weight;

    QpPlanSearch search = {planner,
                           state,
                           qp_state_copy(state),
                           unit,
                           qp_tactics_evaluate(state, state->turn, unit),
                           .cells = g_array_new(FALSE, FALSE, sizeof(QpScoredCell)),
                           .distinct_cells = g_array_new(FALSE, FALSE, sizeof(QpActingCell)),
                           .distances = planner->influence.distances};
    if (unit < 0)
        return search;

    search.reach = qp_reach_new(state, unit);
    search.reach->takes_detours = true;
    search.reach->interrupt = planner->influence.interrupt;
    find_route(&search);
    search.is_hurried = is_short_of_time(&search);
    return search;
}

/* The path of a move is computed only here, for the best one. */
QpPlan qp_plan_search_end(QpPlanSearch *search)
{
    QpPlan plan = search->best;

    plan.may_advance = search->may_advance;
    if (plan.n_actions > 0 && plan.actions[0].verb == QP_TACTICS_MOVE) {
        plan.actions[0] = qp_reach_move(search->reach, plan.actions[0].to);
        plan.advance = qp_plan_search_distance_from(search, plan.actions[0].from) -
                       qp_plan_search_distance_from(search, plan.actions[0].to);
    }
    g_clear_pointer(&search->reach, qp_reach_free);
    qp_state_free(search->trial);
    g_array_unref(search->cells);
    g_array_unref(search->distinct_cells);
    return plan;
}

bool qp_plan_search_is_interrupted(const QpPlanSearch *search)
{
    return qp_interrupt_is_due(search->planner->influence.interrupt);
}

QpState *qp_plan_search_fresh_trial(QpPlanSearch *search)
{
    search->planner->work += search->state->setup->node_weight;
    return memcpy(search->trial, search->state, search->state->size);
}

gint64 qp_plan_search_noise(QpPlanSearch *search)
{
    QpPlanner *planner = search->planner;
    return planner->style.noise > 0 ? qp_random_below(&planner->random, planner->style.noise) : 0;
}

bool qp_plan_search_may_stand(const QpPlanSearch *search, QpCell cell)
{
    QpStance stance = qp_tactics_unit(search->state, search->unit)->stance;
    QpCell at = search->state->pieces[search->unit].at;

    if (stance == QP_STANCE_HOLD || stance == QP_STANCE_WAIT)
        return qp_cell_equal(cell, at);
    return !qp_stance_has_post(stance) ||
           qp_plan_search_distance_from(search, cell) <= qp_plan_search_distance_from(search, at);
}

/* Without impatience, two cautious sides would watch each other for ever. */
int qp_plan_search_impatience(const QpPlanSearch *search)
{
    return search->distances != NULL
               ? MAX(search->state->round - LAST_PATIENT_ROUND, search->aggression)
               : 0;
}

static gint64 value_of_step(const QpPlanSearch *search)
{
    return (gint64)search->planner->style.step_value * (1 + search->aggression) *
           (search->is_hurried ? STEP_FACTOR_WHEN_HURRIED : 1);
}

/* Returns the score that a cell earns for being nearer to the goal, to cancel it for a dead end. */
static gint64 value_of_advance(const QpPlanSearch *search, QpCell cell)
{
    int before = qp_plan_search_distance_from(search, search->state->pieces[search->unit].at);
    return value_of_step(search) * MAX(before + 1 - qp_plan_search_distance_from(search, cell), 0);
}

static gint64 cost_of_stranding(const QpState *state, int unit)
{
    return qp_tactics_loss(state, unit, qp_unit_state(state, unit)->stats[QP_STAT_HP]) / 2;
}

/*
 * Whether the terrain of a cell would keep the unit from ever moving again. A detour avoids that
 * itself.
 */
static bool would_strand(const QpPlanSearch *search, QpCell cell)
{
    return qp_tactics_setup(search->state)->traits.terrain_changes_speed &&
           search->detour == NULL && search->reach->walker.speed > 0 &&
           qp_plan_search_distance_from(search, cell) > 0 &&
           qp_state_is_free(search->state, cell) &&
           qp_terrain_skill_slots(search->state, cell)->len > 0 &&
           qp_reach_speed_at(search->reach, cell) == 0;
}

/* Returns the cost of ending the unit's turn on a cell. */
static QpStayCost cost_of_staying(const QpPlanSearch *search, const QpState *state, int unit,
                                  QpCell cell)
{
    QpStayCost cost = qp_tactics_cost_of_staying(
        state, unit, cell,
        search->aggression < AGGRESSION_TO_IGNORE_AREAS ? QP_STAY_ALL : QP_STAY_OWN_CELL);

    /*
     * A detour's cost already includes this harm. Counting it twice would make the unit wait in
     * vain.
     */
    if (!cost.is_final && search->detour != NULL && qp_detour_reaches_goal(search->detour, cell))
        cost.loss = MIN(cost.loss, 0);
    if (!cost.is_final && would_strand(search, cell)) {
        cost.loss += cost_of_stranding(state, unit);
        cost.is_final = true;
    }
    return cost;
}

/* Returns the HP that a unit on a cell could lose to the enemy's attacks. */
static int expected_damage(const QpPlanSearch *search, const QpState *state, int unit, QpCell cell)
{
    int danger = qp_influence_map_danger(&search->planner->influence, state, cell);
    int damage = danger > 0 ? MAX(danger - qp_state_terrain_record(state, cell)->defence, 0) : 0;

    return damage > 0 && qp_tactics_setup(state)->traits.terrain_protects
               ? qp_tactics_damage_on_terrain(state, unit, cell, damage)
               : damage;
}

gint64 qp_plan_search_cell_score(const QpPlanSearch *search, const QpState *state, int unit,
                                 QpCell cell)
{
    const QpPlanner *planner = search->planner;
    QpStayCost stay = cost_of_staying(search, state, unit, cell);
    gint64 distance =
        qp_roads_distance_from(&search->roads, cell, qp_plan_search_distance_from(search, cell));
    gint64 score = -value_of_step(search) * distance / QP_STEP_FRACTIONS - stay.loss -
                   (stay.is_final ? value_of_advance(search, cell) : 0) -
                   (qp_goal_is_blocked_by(state, unit, cell) ? FOR_BLOCKING_AN_ALLY : 0);
    int danger = search->aggression == 0 ? expected_damage(search, state, unit, cell) : 0;
    if (danger == 0)
        return score;

    int spent = search->distances != NULL
                    ? state->round + PATIENCE_LOST_A_ROUND * qp_plan_search_impatience(search)
                    : 0;
    int patience = MAX(ROUNDS_OF_PATIENCE - spent, 0);
    return score - qp_tactics_loss(state, unit, danger) * planner->style.caution * patience /
                       ROUNDS_OF_PATIENCE / 100;
}

gint64 qp_plan_search_gain_of(const QpPlanSearch *search, const QpState *trial)
{
    return qp_tactics_evaluate(trial, search->state->turn, search->unit) - search->value;
}

void qp_plan_search_consider(QpPlanSearch *search, QpCell cell, const QpAction *act, gint64 score)
{
    if (score <= search->best.score)
        return;

    QpPlan plan = {.score = score};
    if (search->unit >= 0 && !qp_cell_equal(cell, search->state->pieces[search->unit].at))
        plan.actions[plan.n_actions++] =
            (QpAction){QP_TACTICS_MOVE, search->state->pieces[search->unit].at, cell};
    if (act != NULL)
        plan.actions[plan.n_actions++] = *act;
    search->best = plan;
}

/* Whether a move could trigger anything. Only such moves are applied, since that is expensive. */
static bool may_do_more_than_move(const QpPlanSearch *search, const QpActingCell *acting)
{
    const QpTacticsSetup *tactics = qp_tactics_setup(search->state);
    const QpCompiledObjective *objective = &search->planner->influence.goal;
    bool is_known_to_be_uneventful = search->reach->routes != NULL && !tactics->watches_zones;

    return acting->may_trigger_effects ||
           (tactics->traits.terrain_has_skills && !is_known_to_be_uneventful) ||
           (objective->kind == QP_OBJECTIVE_REACH &&
            qp_cells_contain(search->zone != NULL ? search->zone : objective->cells, acting->cell));
}

bool qp_plan_search_try_move(QpPlanSearch *search, QpCell to)
{
    return !qp_plan_search_is_interrupted(search) &&
           qp_state_apply(qp_plan_search_fresh_trial(search), qp_reach_move(search->reach, to),
                          NULL, NULL);
}

/* Returns what the move in the trial state gains, beyond its cell's static score. */
static gint64 gain_of_walk(const QpPlanSearch *search, QpCell to)
{
    int unit = search->unit;
    gint64 gain = qp_plan_search_gain_of(search, search->trial);

    if (!qp_is_unit(search->trial, unit))
        return gain;
    if (qp_unit_state(search->trial, unit)->stats[QP_STAT_SPEED] <= 0 &&
        qp_unit_state(search->state, unit)->stats[QP_STAT_SPEED] > 0 &&
        qp_plan_search_distance_from(search, to) > 0)
        gain -= cost_of_stranding(search->state, unit) + value_of_advance(search, to);

    /* Damage on the path may make the terrain at its end deadly. */
    if (qp_tactics_staying_harms(search->state, unit, to))
        gain += qp_plan_search_cell_score(search, search->trial, unit, to) -
                qp_plan_search_cell_score(search, search->state, unit, to);
    return gain;
}

/* Rates the damage on the path to a cell against the unit's detour, if it has one. */
static QpPathRating rate_path(const QpPlanSearch *search, const QpActingCell *acting)
{
    g_autoptr(GArray) path = search->detour != NULL && acting->may_trigger_effects
                                 ? qp_reach_path(search->reach, acting->cell)
                                 : NULL;
    return path != NULL ? qp_detour_rate(search->detour, path) : QP_PATH_IS_SOUND;
}

void qp_plan_search_list_cells(QpPlanSearch *search)
{
    const GArray *acting_cells = qp_reach_acting_cells(search->reach);
    guint count = 0;

    g_array_set_size(search->cells, acting_cells->len);
    for (guint i = 0; i < acting_cells->len; i++) {
        const QpActingCell *acting = &g_array_index(acting_cells, QpActingCell, i);
        if (count > 0 && i % CELLS_BETWEEN_INTERRUPTS == 0 && qp_plan_search_is_interrupted(search))
            break;
        if (!qp_plan_search_may_stand(search, acting->cell))
            continue;

        QpScoredCell scored = {
            *acting, qp_plan_search_cell_score(search, search->state, search->unit, acting->cell) +
                         qp_plan_search_noise(search)};
        if (i > 0 && may_do_more_than_move(search, acting)) {
            if (!qp_plan_search_try_move(search, acting->cell))
                continue;
            scored.walk_gain = gain_of_walk(search, acting->cell);
            scored.score += scored.walk_gain;
        }
        QpPathRating rating = rate_path(search, acting);
        if (rating != QP_PATH_IS_SOUND)
            scored.score -= value_of_advance(search, acting->cell);
        if (rating == QP_PATH_IS_DEADLY)
            scored.score -= cost_of_stranding(search->state, search->unit);
        g_array_index(search->cells, QpScoredCell, count++) = scored;
    }
    g_array_set_size(search->cells, count);
}

void qp_plan_search_list_distinct_cells(QpPlanSearch *search)
{
    g_array_set_size(search->distinct_cells, 0);
    for (guint i = 0; i < search->cells->len; i++)
        qp_acting_cells_add_distinct(search->distinct_cells, 0,
                                     &g_array_index(search->cells, QpScoredCell, i).acting);
}

/*
 * A unit with the `go` stance advances as far as it can. So does a guard that can reach its post.
 */
void qp_plan_search_drop_slow_cells(QpPlanSearch *search)
{
    QpStance stance = qp_tactics_unit(search->state, search->unit)->stance;
    const QpScoredCell *cells = (const QpScoredCell *)search->cells->data;
    int least = G_MAXINT;

    if (!qp_stance_has_post(stance))
        return;
    for (guint i = 0; i < search->cells->len; i++) {
        const QpActingCell *acting = &cells[i].acting;
        if (rate_path(search, acting) == QP_PATH_IS_SOUND &&
            !cost_of_staying(search, search->state, search->unit, acting->cell).is_final)
            least = MIN(least, qp_plan_search_distance_from(search, acting->cell));
    }
    for (guint i = search->cells->len;
         i-- > 0 && (stance == QP_STANCE_GO || (stance == QP_STANCE_GUARD && least == 0));) {
        if (qp_plan_search_distance_from(search, cells[i].acting.cell) > least)
            g_array_remove_index(search->cells, i);
    }
}

const QpScoredCell *qp_plan_search_best_cell(const QpPlanSearch *search, const QpActingCell *like,
                                             QpCell target, QpRange range)
{
    const QpScoredCell *best = NULL;

    for (guint i = 0; i < search->cells->len; i++) {
        const QpScoredCell *scored = &g_array_index(search->cells, QpScoredCell, i);
        if ((best != NULL && scored->score <= best->score) ||
            (like != NULL && !qp_acting_cells_have_same_stats(&scored->acting, like)))
            continue;
        if (i % CELLS_BETWEEN_INTERRUPTS == CELLS_BETWEEN_INTERRUPTS - 1 &&
            qp_plan_search_is_interrupted(search))
            break;
        best = qp_range_covers(search->state, range, scored->acting.cell, target) ? scored : best;
    }
    return best;
}
