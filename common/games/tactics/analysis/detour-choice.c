#include "games/tactics/analysis/detour-choice.h"

#include "games/tactics/rules/staying.h"

enum {
    WORK_PER_CELL = 100,
    LONG_STALL = 20, /* turns, after which no plain way is trusted */
    BYTES_PER_CELL = 32,
    CELLS_BETWEEN_INTERRUPTS = 64,
};

/* What the plain way from a cell holds for a unit. A worse verdict is a greater number. */
typedef enum {
    VERDICT_UNKNOWN,
    VERDICT_SAFE, /* and each number above it is a point of damage more */
    VERDICT_NO_GOAL = G_MAXINT - 1,
    VERDICT_IMPASSABLE = G_MAXINT,
} Verdict;

/* What is known for all units that are alike and have the same destination. */
typedef struct {
    QpUnitMap map;
    QpInterrupt interrupt;
    bool has_stalled;
    bool checks_barriers, checks_goal;
    int *verdicts;        /* for each cell */
    QpDetour *detours[2]; /* by whether it is cautious; NULL until needed */
} Guide;

static void free_guide(gpointer data)
{
    Guide *guide = data;

    g_clear_pointer(&guide->detours[false], qp_detour_free);
    g_clear_pointer(&guide->detours[true], qp_detour_free);
    qp_unit_map_clear(&guide->map);
    g_free(guide->verdicts);
    g_free(guide);
}

static GBytes *key_of(const QpWalker *walker, QpDestination destination)
{
    const QpBody *body = qp_body(walker->state, walker->unit);
    const gint64 facts[] = {(gint64)GPOINTER_TO_SIZE(destination.cells),
                            walker->state->pieces[walker->unit].card, walker->speed,
                            walker->flight};
    QpBody stats = *body;
    GByteArray *key = g_byte_array_new();

    if (!qp_traits_has_hazards(&qp_battle(walker->state)->traits))
        stats.stats[QP_STAT_HP] = 0;
    g_byte_array_append(key, (const guint8 *)facts, sizeof facts);
    g_byte_array_append(key, (const guint8 *)stats.stats, sizeof stats.stats);
    g_byte_array_append(key, (const guint8 *)body->slots, (guint)body->n_slots * sizeof(QpSlot));
    return g_byte_array_free_to_bytes(key);
}

static Guide *guide_for(QpSurvey *survey, const QpWalker *walker, QpDestination destination,
                        bool has_stalled)
{
    const QpState *state = walker->state;
    gsize area = (gsize)qp_grid_area(state->setup->grid);
    g_autoptr(GBytes) key = key_of(walker, destination);

    if (survey->guides == NULL)
        survey->guides = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                               (GDestroyNotify)g_bytes_unref, free_guide);
    Guide *guide = g_hash_table_lookup(survey->guides, key);
    if (guide != NULL)
        return guide;
    qp_survey_make_room(survey->guides, area * BYTES_PER_CELL + state->size);

    /* Before a stall, a wall or a useless blow may yet be got round by the enemy's own moves. */
    bool checks_goal = has_stalled || qp_battle(state)->traits.ground_changes_stats;
    guide = g_new(Guide, 1);
    *guide = (Guide){qp_unit_map_of(state, walker->unit, destination),
                     survey->interrupt,
                     has_stalled,
                     has_stalled || (walker->flight == 0 && (checks_goal || !destination.is_prey)),
                     checks_goal,
                     g_new0(int, area)};
    g_hash_table_insert(survey->guides, g_steal_pointer(&key), guide);
    return guide;
}

static int *verdict_at(const Guide *guide, QpCell cell)
{
    return &guide->verdicts[qp_grid_index(guide->map.state->setup->grid, cell)];
}

static int add_damage(const Guide *guide, int verdict, int damage)
{
    if (verdict >= VERDICT_NO_GOAL)
        return damage > 0 ? VERDICT_IMPASSABLE : verdict;
    return verdict - VERDICT_SAFE + damage >= guide->map.hp ? VERDICT_IMPASSABLE : verdict + damage;
}

/* The verdict on a cell if the rest of the way does not matter, or else VERDICT_UNKNOWN. */
static int judge_cell(Guide *guide, QpCell cell, const QpCellFacts *facts)
{
    QpUnitMap *map = &guide->map;
    bool is_end = qp_distances_get(map->destination.way, cell) == 0;

    if (is_end && map->destination.is_prey)
        return guide->checks_goal ? VERDICT_NO_GOAL : VERDICT_SAFE;
    if (facts->speed == 0 || (guide->has_stalled && facts->is_taken_for_good) ||
        (guide->checks_barriers && (!facts->can_land || facts->cost > facts->speed)))
        return VERDICT_IMPASSABLE;
    if (is_end || (guide->checks_goal && qp_unit_map_is_goal(map, cell)))
        return VERDICT_SAFE;
    /* An ally in a cell to attack from is no reason for a detour. */
    return guide->checks_goal && facts->is_taken &&
                   qp_distances_get(map->destination.way, cell) <= facts->cost
               ? VERDICT_SAFE
               : VERDICT_UNKNOWN;
}

/*
 * The verdict on the steps that shorten the plain way; those that have none yet are appended. It is
 * the worst, since the unit might take any. But if only hazards are checked, which a unit avoids by
 * itself wherever it has a choice, it is the best.
 */
static int judge_next_steps(Guide *guide, QpCell cell, GArray *pending)
{
    const QpDistances *way = guide->map.destination.way;
    QpGridKind kind = guide->map.state->setup->grid.kind;
    int own = qp_distances_get(way, cell);
    guint n_pending = pending->len;
    int worst = VERDICT_SAFE;
    int best = VERDICT_IMPASSABLE;

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        QpCell next = qp_grid_step(kind, cell, direction);
        int rest = qp_distances_get(way, next);
        if (rest == QP_UNREACHED || rest >= own)
            continue;
        if (*verdict_at(guide, next) == VERDICT_UNKNOWN) {
            g_array_append_val(pending, next);
            continue;
        }
        int verdict = add_damage(guide, *verdict_at(guide, next),
                                 qp_unit_map_facts(&guide->map, next).entry_damage);
        worst = MAX(worst, verdict);
        best = MIN(best, verdict);
    }
    if (pending->len > n_pending)
        return VERDICT_UNKNOWN;
    return guide->checks_goal ? worst : best;
}

/* Judges the plain way from a cell, and from all that it passes. */
static int judge_way(Guide *guide, QpCell start)
{
    g_autoptr(GArray) pending = g_array_append_val(qp_cells_new(), start);

    for (guint count = 1; pending->len > 0; count++) {
        QpCell cell = qp_path_end(pending);
        int *verdict = verdict_at(guide, cell);
        if (*verdict != VERDICT_UNKNOWN) {
            g_array_set_size(pending, pending->len - 1);
            continue;
        }
        if (count % CELLS_BETWEEN_INTERRUPTS == 0 && qp_interrupt_is_due(guide->interrupt))
            return VERDICT_SAFE;

        QpCellFacts facts = qp_unit_map_facts(&guide->map, cell);
        int own = judge_cell(guide, cell, &facts);
        own = own != VERDICT_UNKNOWN ? own : judge_next_steps(guide, cell, pending);
        if (own != VERDICT_UNKNOWN)
            *verdict = add_damage(guide, own, facts.stay_damage);
    }
    return *verdict_at(guide, start);
}

/* A unit that could not stay where it is may still have a way on from one of its moves. */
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

static const QpDetour *detour_of(Guide *guide, bool is_cautious, gint64 *work)
{
    if (guide->detours[is_cautious] == NULL) {
        guide->detours[is_cautious] = qp_detour_new(&guide->map, is_cautious, guide->interrupt);
        *work += (gint64)qp_grid_area(guide->map.state->setup->grid) * WORK_PER_CELL;
    }
    return guide->detours[is_cautious];
}

/* The quick detour to a goal, or else the cautious one; NULL if there is neither. */
static const QpDetour *find_detour(Guide *guide, const QpReach *reach, gint64 *work)
{
    bool has_hazards = qp_traits_has_hazards(&qp_battle(guide->map.state)->traits);

    if (leads_to_goal(detour_of(guide, false, work), reach))
        return guide->detours[false];
    return has_hazards && leads_to_goal(detour_of(guide, true, work), reach) ? guide->detours[true]
                                                                             : NULL;
}

const QpDetour *qp_own_way(QpSurvey *survey, const QpReach *reach, QpDestination destination,
                           int stall, gint64 *work)
{
    const QpWalker *walker = &reach->walker;
    const QpTraits *traits = &qp_battle(walker->state)->traits;
    bool has_hazards = qp_traits_has_hazards(traits);
    if (destination.way == NULL || walker->speed == 0 ||
        (stall == 0 && destination.is_prey && !has_hazards && !traits->ground_changes_stats &&
         !traits->ground_changes_speed))
        return NULL;

    Guide *guide = guide_for(survey, walker, destination, stall > 0);
    int verdict = stall >= LONG_STALL ? VERDICT_IMPASSABLE
                                      : judge_way(guide, walker->state->pieces[walker->unit].at);

    /*
     * Only a detour tells harm between turns that can be avoided from that which has to be borne.
     */
    bool must_plan_stops = qp_traits_has_harm_between_turns(traits);
    if (verdict == VERDICT_SAFE || (verdict < VERDICT_NO_GOAL && stall == 0 && !must_plan_stops))
        return NULL;

    QpCell at = walker->state->pieces[walker->unit].at;
    const QpDetour *detour = find_detour(guide, reach, work);
    if (detour == NULL) {
        /* A unit that can hurt nobody still goes round what is in its way. */
        detour = guide->detours[false];
        if (verdict == VERDICT_NO_GOAL || qp_detour_cost(detour, at) == QP_UNREACHED)
            return NULL;
    }

    /* What takes less than one more turn, a unit finds among its moves by itself. */
    int cost = qp_detour_cost(detour, at);
    return guide->checks_goal || must_plan_stops || cost == QP_UNREACHED ||
                   cost > qp_distances_get(destination.way, at) + walker->speed
               ? detour
               : NULL;
}
