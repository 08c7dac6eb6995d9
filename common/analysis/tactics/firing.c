#include "analysis/tactics/firing.h"

enum {
    WORK_PER_CELL = 100,
};

/* Pieces are left out, since they move on. */
static int cost_on_foot(QpCell cell, gconstpointer data)
{
    const QpWalker *walker = data;
    int cost = qp_ground_cost(walker->state, cell);
    return cost <= walker->speed ? cost : QP_BLOCKED;
}

static QpDistances *spread_on_foot(const QpWalker *walker, const GArray *ends)
{
    return qp_distances_new(walker->state->setup->grid, (const QpCell *)ends->data, ends->len,
                            G_MAXINT, cost_on_foot, walker);
}

static QpDistances *find_way_to_prey(const QpSurvey *survey, QpReach *reach)
{
    return spread_on_foot(&reach->walker, survey->prey);
}

static bool has_prey_in_range(const QpSurvey *survey, QpReach *reach, QpCell cell)
{
    const QpState *state = reach->walker.state;
    bool is_vacant = qp_state_is_free(state, cell);
    QpStand stand =
        qp_reach_stand_at(reach, is_vacant ? cell : state->pieces[reach->walker.unit].at);
    QpNearby nearby = qp_nearby_begin(state, cell, stand.range);

    for (int piece; qp_stand_can_attack(&stand) && (piece = qp_nearby_next(&nearby)) >= 0;) {
        QpCell target = state->pieces[piece].at;
        if (qp_cells_contain(survey->prey, target) &&
            qp_range_covers(state, qp_reach_range_at(reach, &stand), cell, target))
            return true;
    }
    return false;
}

/* NULL if there is no cell to attack from. */
static QpDistances *find_way_to_range(const QpSurvey *survey, QpReach *reach)
{
    const QpState *state = reach->walker.state;
    QpGrid grid = state->setup->grid;
    int range = qp_stat(state, reach->walker.unit, QP_STAT_RANGE);
    g_autoptr(GArray) ends = qp_cells_new();
    g_autoptr(QpDistances) near = qp_range_spread(
        grid, survey->prey, qp_battle(state)->traits.ground_changes_stats ? G_MAXINT : range);
    guint n_cells;
    const QpCell *cells = qp_distances_cells(near, &n_cells);

    for (guint i = 0; i < n_cells; i++) {
        if (cost_on_foot(cells[i], &reach->walker) == QP_BLOCKED ||
            (qp_distances_get(near, cells[i]) > range &&
             qp_body_ground_slots(state, cells[i])->len == 0))
            continue;
        if (qp_interrupt_is_due(survey->interrupt))
            return NULL;
        g_array_append_vals(ends, &cells[i], has_prey_in_range(survey, reach, cells[i]));
    }
    return ends->len > 0 ? spread_on_foot(&reach->walker, ends) : NULL;
}

/* Units with the same key share a way. */
static const QpDistances *remember(QpSurvey *survey, const char *key,
                                   QpDistances *(*find)(const QpSurvey *, QpReach *),
                                   QpReach *reach, gint64 *work)
{
    if (survey->firing_ways == NULL)
        survey->firing_ways = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                    (GDestroyNotify)qp_distances_free);
    if (!g_hash_table_contains(survey->firing_ways, key)) {
        g_hash_table_insert(survey->firing_ways, g_strdup(key), find(survey, reach));
        *work += (gint64)qp_grid_area(reach->walker.state->setup->grid) * WORK_PER_CELL;
    }
    return g_hash_table_lookup(survey->firing_ways, key);
}

/* Whether the side's way from some cell in the unit's reach crosses what the unit cannot. */
static bool is_misled(QpSurvey *survey, QpReach *reach, gint64 *work)
{
    g_autofree char *speed = g_strdup_printf("%d", reach->walker.speed);
    const QpDistances *on_foot = remember(survey, speed, find_way_to_prey, reach, work);
    guint n_cells;
    const QpCell *cells = qp_distances_cells(reach->walk, &n_cells);

    for (guint i = 0; i < n_cells; i++) {
        int way = qp_distances_get(on_foot, cells[i]);
        if (way == QP_UNREACHED || way > qp_survey_way(survey, cells[i]))
            return true;
    }
    return false;
}

const QpDistances *qp_firing_way(QpSurvey *survey, QpReach *reach, gint64 *work)
{
    const QpWalker *walker = &reach->walker;
    const QpPiece *piece = &walker->state->pieces[walker->unit];
    if (survey->prey == NULL || walker->flight > 0 || walker->speed == 0 ||
        !is_misled(survey, reach, work))
        return NULL;

    g_autofree char *kind =
        g_strdup_printf("%d %d %d", walker->speed, piece->card,
                        qp_body(walker->state, walker->unit)->stats[QP_STAT_RANGE]);
    const QpDistances *way = remember(survey, kind, find_way_to_range, reach, work);
    return way != NULL && qp_distances_get(way, piece->at) != QP_UNREACHED ? way : NULL;
}
