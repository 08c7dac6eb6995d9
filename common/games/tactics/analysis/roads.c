#include "games/tactics/analysis/roads.h"

#include "base/destroy.h"
#include "base/limits.h"
#include "games/tactics/rules/staying.h"

enum {
    WORK_PER_CELL = 100,
    CACHE_WEIGHT_PER_CELL = 12,
};

static int speed_after_staying(QpReach *reach, QpCell cell)
{
    const QpState *state = reach->walker.state;

    return qp_tactics_setup(state)->traits.terrain_grants_speed
               ? qp_tactics_speed_after_staying(state, reach->walker.unit, cell)
               : qp_reach_speed_at(reach, cell);
}

static int find_min_speed(QpReach *reach)
{
    int least = reach->walker.speed;

    for (guint i = 0; i < reach->moves->len; i++) {
        int speed = speed_after_staying(reach, g_array_index(reach->moves, QpCell, i));
        least = speed > 0 ? MIN(least, speed) : least;
    }
    return least;
}

typedef struct {
    const QpRoads *roads;
    int *speeds; /* for each terrain; 0 until it has been tried on a free cell */
} Pricing;

static int step_cost(QpCell cell, gconstpointer data)
{
    const Pricing *self = data;
    const QpState *state = self->roads->reach->walker.state;
    int cost = QP_STEP_FRACTIONS * qp_influence_map_step_cost(cell, state);
    int slow = self->roads->min_speed;

    if (qp_state_step_cost(state, cell) != QP_BLOCKED) {
        int *speed = &self->speeds[qp_state_terrain(state, cell)];
        if (*speed == 0 && qp_state_is_free(state, cell))
            *speed = MAX(speed_after_staying(self->roads->reach, cell), slow);
        if (*speed > 0)
            cost = (int)((gint64)cost * slow / *speed);
    }
    return CLAMP(cost, 1, QP_MAX_STEP_COST);
}

/*
 * Returns the distances with fast terrain discounted. They are cached for units of one card and
 * speed.
 */
static const QpDistances *find_distances(QpInfluenceMap *influence, const QpRoads *roads,
                                         const GArray *targets, gint64 *work)
{
    const QpWalker *walker = &roads->reach->walker;
    const QpSetup *setup = walker->state->setup;
    const gint64 facts[] = {(gint64)GPOINTER_TO_SIZE(targets),
                            walker->state->pieces[walker->unit].card, roads->min_speed};
    g_autoptr(GBytes) key = g_bytes_new(facts, sizeof facts);

    if (influence->road_distances == NULL)
        influence->road_distances = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                          qp_destroy_bytes, qp_destroy_distances);
    if (!g_hash_table_contains(influence->road_distances, key)) {
        g_autofree int *speeds = g_new0(int, setup->skills->terrain_slots->len + 1);
        qp_influence_map_trim_cache(influence->road_distances,
                                    (gsize)qp_grid_area(setup->grid) * CACHE_WEIGHT_PER_CELL);
        g_hash_table_insert(
            influence->road_distances, g_bytes_ref(key),
            qp_distances_new_with_cliffs(influence->cliffs, QP_STEP_FRACTIONS * QP_COST_OF_BARRIER,
                                         (const QpCell *)targets->data, targets->len, G_MAXINT,
                                         step_cost, &(Pricing){roads, speeds}));
        *work += (gint64)qp_grid_area(setup->grid) * WORK_PER_CELL;
    }
    return g_hash_table_lookup(influence->road_distances, key);
}

QpRoads qp_roads_of(QpInfluenceMap *influence, QpReach *reach, const QpGoalArea *goal_area,
                    gint64 *work)
{
    const QpSkillTraits *traits = &qp_tactics_setup(reach->walker.state)->traits;
    if (!traits->terrain_changes_speed && !traits->terrain_grants_speed)
        return (QpRoads){0};

    QpRoads self = {reach, find_min_speed(reach)};
    if (self.min_speed > 0 && goal_area != NULL)
        self.distances = find_distances(influence, &self, goal_area->cells, work);
    return self;
}

gint64 qp_roads_distance_from(const QpRoads *self, QpCell cell, int steps)
{
    if (self->min_speed == 0)
        return (gint64)QP_STEP_FRACTIONS * steps;

    /* A single fast cell speeds up a whole turn, if the turn starts on it. */
    bool is_move = qp_state_is_free(self->reach->walker.state, cell);
    int next_move = is_move ? MIN(speed_after_staying(self->reach, cell), steps) : 0;
    gint64 by_one_cell = (gint64)QP_STEP_FRACTIONS * (steps - MAX(next_move - self->min_speed, 0));
    int by_road = self->distances != NULL ? qp_distances_get(self->distances, cell) : QP_UNREACHED;
    return by_road != QP_UNREACHED ? MIN(by_one_cell, by_road) : by_one_cell;
}
