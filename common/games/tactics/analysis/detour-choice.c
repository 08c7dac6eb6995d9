#include "games/tactics/analysis/detour-choice.h"

#include "base/destroy.h"
#include "games/tactics/rules/staying.h"

enum {
    WORK_PER_CELL = 100,
    LONG_STALL = 20, /* turns, after which every unit takes a detour */
    CACHE_WEIGHT_PER_CELL = 32,
    CELLS_BETWEEN_INTERRUPTS = 64,
};

/* How the shared route from a cell turns out for a unit. A greater number is worse. */
typedef enum {
    VERDICT_UNKNOWN,
    VERDICT_SAFE, /* Each number above this means one more point of damage. */
    VERDICT_NO_GOAL = G_MAXINT - 1,
    VERDICT_IMPASSABLE = G_MAXINT,
} Verdict;

/* What is cached for all units with the same stats and the same goal area. */
typedef struct {
    QpUnitMap map;
    QpInterrupt interrupt;
    bool has_stalled;
    bool checks_barriers, checks_goal;
    int *verdicts;        /* for each cell */
    QpDetour *detours[2]; /* indexed by whether it is cautious; NULL until needed */
} RouteCache;

static void free_cache(gpointer data)
{
    RouteCache *cache = data;

    g_clear_pointer(&cache->detours[false], qp_detour_free);
    g_clear_pointer(&cache->detours[true], qp_detour_free);
    qp_unit_map_clear(&cache->map);
    g_free(cache->verdicts);
    g_free(cache);
}

static GBytes *key_of(const QpWalker *walker, QpGoalArea goal_area)
{
    const QpUnitState *unit_state = qp_unit_state(walker->state, walker->unit);
    const gint64 facts[] = {(gint64)GPOINTER_TO_SIZE(goal_area.cells),
                            walker->state->pieces[walker->unit].card, walker->speed,
                            walker->flight};
    QpUnitState stats = *unit_state;
    GByteArray *key = g_byte_array_new();

    if (!qp_skill_traits_has_hazards(&qp_tactics_setup(walker->state)->traits))
        stats.stats[QP_STAT_HP] = 0;
    g_byte_array_append(key, (const guint8 *)facts, sizeof facts);
    g_byte_array_append(key, (const guint8 *)stats.stats, sizeof stats.stats);
    g_byte_array_append(key, (const guint8 *)unit_state->slots,
                        (guint)unit_state->n_slots * sizeof(QpSkillSlot));
    return g_byte_array_free_to_bytes(key);
}

static RouteCache *cache_for(QpInfluenceMap *influence, const QpWalker *walker,
                             QpGoalArea goal_area, bool has_stalled)
{
    const QpState *state = walker->state;
    gsize area = (gsize)qp_grid_area(state->setup->grid);
    g_autoptr(GBytes) key = key_of(walker, goal_area);

    if (influence->route_caches == NULL)
        influence->route_caches =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, qp_destroy_bytes, free_cache);
    RouteCache *cache = g_hash_table_lookup(influence->route_caches, key);
    if (cache != NULL)
        return cache;
    qp_influence_map_trim_cache(influence->route_caches,
                                area * CACHE_WEIGHT_PER_CELL + (gsize)state->setup->node_weight);

    /*
     * Until the side stalls, the enemy's own moves may still solve a barrier or a harmless attack.
     */
    bool checks_goal = has_stalled || qp_tactics_setup(state)->traits.terrain_changes_stats;
    cache = g_new(RouteCache, 1);
    *cache =
        (RouteCache){qp_unit_map_of(state, walker->unit, goal_area),
                     influence->interrupt,
                     has_stalled,
                     has_stalled || (walker->flight == 0 && (checks_goal || !goal_area.is_enemies)),
                     checks_goal,
                     g_new0(int, area)};
    g_hash_table_insert(influence->route_caches, g_steal_pointer(&key), cache);
    return cache;
}

static int *verdict_at(const RouteCache *cache, QpCell cell)
{
    return &cache->verdicts[qp_grid_index(cache->map.state->setup->grid, cell)];
}

static int add_damage(const RouteCache *cache, int verdict, int damage)
{
    if (verdict >= VERDICT_NO_GOAL)
        return damage > 0 ? VERDICT_IMPASSABLE : verdict;
    return verdict - VERDICT_SAFE + damage >= cache->map.hp ? VERDICT_IMPASSABLE : verdict + damage;
}

/*
 * Returns the verdict on a cell if the rest of the route does not matter, or else VERDICT_UNKNOWN.
 */
static int judge_cell(RouteCache *cache, QpCell cell, const QpCellFacts *facts)
{
    QpUnitMap *map = &cache->map;
    bool is_end = qp_distances_get(map->goal_area.distances, cell) == 0;

    if (is_end && map->goal_area.is_enemies)
        return cache->checks_goal ? VERDICT_NO_GOAL : VERDICT_SAFE;
    if (facts->speed == 0 || (cache->has_stalled && facts->is_taken_for_good) ||
        (cache->checks_barriers && (!facts->can_land || facts->cost > facts->speed)))
        return VERDICT_IMPASSABLE;
    if (is_end || (cache->checks_goal && qp_unit_map_is_goal(map, cell)))
        return VERDICT_SAFE;
    /* An ally on a cell that the unit would attack from is no reason for a detour. */
    return cache->checks_goal && facts->is_taken &&
                   qp_distances_get(map->goal_area.distances, cell) <= facts->cost
               ? VERDICT_SAFE
               : VERDICT_UNKNOWN;
}

/* Whether a cliff keeps the unit from a step. It can attack across one. */
static bool is_barred_by_cliff(const QpUnitMap *map, QpCell from, QpCell to)
{
    return qp_cliff_is_between(&map->walker.cliffs, from, to) &&
           !(map->goal_area.is_enemies && qp_distances_get(map->goal_area.distances, to) == 0);
}

/*
 * Combines the verdicts on the neighbours that are nearer to the goal, or appends those that have
 * none to `pending`. It takes the worst, since the unit might step to any. If only hazards are
 * checked it takes the best, since a unit avoids those wherever it can.
 */
static int judge_next_steps(RouteCache *cache, QpCell cell, GArray *pending)
{
    const QpDistances *distances = cache->map.goal_area.distances;
    QpGridKind kind = cache->map.state->setup->grid.kind;
    int own = qp_distances_get(distances, cell);
    guint n_pending = pending->len;
    int worst = VERDICT_SAFE;
    int best = VERDICT_IMPASSABLE;

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        QpCell next = qp_grid_step(kind, cell, direction);
        int rest = qp_distances_get(distances, next);
        if (rest == QP_UNREACHED || rest >= own || is_barred_by_cliff(&cache->map, cell, next))
            continue;
        if (*verdict_at(cache, next) == VERDICT_UNKNOWN) {
            g_array_append_val(pending, next);
            continue;
        }
        int verdict = add_damage(cache, *verdict_at(cache, next),
                                 qp_unit_map_facts(&cache->map, next).entry_damage);
        worst = MAX(worst, verdict);
        best = MIN(best, verdict);
    }
    if (pending->len > n_pending)
        return VERDICT_UNKNOWN;

    /* If cliffs bar every step, no verdict was combined, and the route is impassable. */
    return cache->checks_goal ? MAX(worst, best) : best;
}

/* Returns the verdict on the shared route from a cell, and caches one for every cell on it. */
static int judge_route(RouteCache *cache, QpCell start)
{
    g_autoptr(GArray) pending = g_array_append_val(qp_cells_new(), start);

    for (guint count = 1; pending->len > 0; count++) {
        QpCell cell = qp_path_end(pending);
        int *verdict = verdict_at(cache, cell);
        if (*verdict != VERDICT_UNKNOWN) {
            g_array_set_size(pending, pending->len - 1);
            continue;
        }
        if (count % CELLS_BETWEEN_INTERRUPTS == 0 && qp_interrupt_is_due(cache->interrupt))
            return VERDICT_SAFE;

        QpCellFacts facts = qp_unit_map_facts(&cache->map, cell);
        int own = judge_cell(cache, cell, &facts);
        own = own != VERDICT_UNKNOWN ? own : judge_next_steps(cache, cell, pending);
        if (own != VERDICT_UNKNOWN)
            *verdict = add_damage(cache, own, facts.stay_damage);
    }
    return *verdict_at(cache, start);
}

/*
 * Whether a detour takes the unit to a goal, from its cell or, if it must leave that, from any
 * move.
 */
static bool leads_to_goal(const QpDetour *detour, const QpReach *reach)
{
    const QpState *state = reach->walker.state;
    QpCell at = state->pieces[reach->walker.unit].at;
    bool must_leave = qp_tactics_staying_harms(state, reach->walker.unit, at);

    for (guint i = 0; must_leave && i < reach->moves->len; i++) {
        if (qp_detour_reaches_goal(detour, g_array_index(reach->moves, QpCell, i)))
            return true;
    }
    return qp_detour_reaches_goal(detour, at);
}

static const QpDetour *detour_of(RouteCache *cache, bool is_cautious, gint64 *work)
{
    if (cache->detours[is_cautious] == NULL) {
        cache->detours[is_cautious] = qp_detour_new(&cache->map, is_cautious, cache->interrupt);
        *work += (gint64)qp_grid_area(cache->map.state->setup->grid) * WORK_PER_CELL;
    }
    return cache->detours[is_cautious];
}

/*
 * Returns the quick detour if it reaches a goal, or else the cautious one if that does, or else
 * NULL.
 */
static const QpDetour *find_detour(RouteCache *cache, const QpReach *reach, gint64 *work)
{
    bool has_hazards = qp_skill_traits_has_hazards(&qp_tactics_setup(cache->map.state)->traits);

    if (leads_to_goal(detour_of(cache, false, work), reach))
        return cache->detours[false];
    return has_hazards && leads_to_goal(detour_of(cache, true, work), reach) ? cache->detours[true]
                                                                             : NULL;
}

const QpDetour *qp_choose_detour(QpInfluenceMap *influence, const QpReach *reach,
                                 QpGoalArea goal_area, int stall, gint64 *work)
{
    const QpWalker *walker = &reach->walker;
    const QpSkillTraits *traits = &qp_tactics_setup(walker->state)->traits;
    bool has_hazards = qp_skill_traits_has_hazards(traits);
    if (goal_area.distances == NULL || walker->speed == 0 ||
        (stall == 0 && goal_area.is_enemies && !has_hazards && !traits->terrain_changes_stats &&
         !traits->terrain_changes_speed))
        return NULL;

    RouteCache *cache = cache_for(influence, walker, goal_area, stall > 0);
    int verdict = stall >= LONG_STALL ? VERDICT_IMPASSABLE
                                      : judge_route(cache, walker->state->pieces[walker->unit].at);

    /* Only a detour can tell which harm between turns is avoidable. */
    bool must_plan_stops = qp_skill_traits_has_harm_between_turns(traits);
    if (verdict == VERDICT_SAFE || (verdict < VERDICT_NO_GOAL && stall == 0 && !must_plan_stops))
        return NULL;

    QpCell at = walker->state->pieces[walker->unit].at;
    const QpDetour *detour = find_detour(cache, reach, work);
    if (detour == NULL) {
        /* A unit that can hurt no target still walks around obstacles. */
        detour = cache->detours[false];
        if (verdict == VERDICT_NO_GOAL || qp_detour_cost(detour, at) == QP_UNREACHED)
            return NULL;
    }

    /* A unit finds a detour of less than one extra turn by itself, among its moves. */
    int cost = qp_detour_cost(detour, at);
    return cache->checks_goal || must_plan_stops || cost == QP_UNREACHED ||
                   cost > qp_distances_get(goal_area.distances, at) + walker->speed
               ? detour
               : NULL;
}
