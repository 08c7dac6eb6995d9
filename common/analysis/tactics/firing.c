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

/* Follows the side's way from the unit, and returns whether it meets a cell that it cannot enter.
 */
static bool is_cut_off(const QpSurvey *survey, const QpWalker *walker)
{
    QpGridKind kind = walker->state->setup->grid.kind;
    QpCell at = walker->state->pieces[walker->unit].at;

    while (qp_survey_way(survey, at) > 0) {
        QpCell best = at;
        for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
            QpCell next = qp_grid_step(kind, at, direction);
            int way = qp_survey_way(survey, next);
            int lead = qp_survey_way(survey, best) - way;
            if (way != QP_UNREACHED &&
                (lead > 0 || (lead == 0 && cost_on_foot(next, walker) != QP_BLOCKED)))
                best = next;
        }
        at = best;
        if (qp_survey_way(survey, at) > 0 && cost_on_foot(at, walker) == QP_BLOCKED)
            return true;
    }
    return false;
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
static QpDistances *find_way(const QpSurvey *survey, const QpState *state, int unit)
{
    QpGrid grid = state->setup->grid;
    int range = qp_stat(state, unit, QP_STAT_RANGE);
    g_autoptr(QpReach) reach = qp_reach_new(state, unit);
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
    return ends->len > 0 ? qp_distances_new(grid, (const QpCell *)ends->data, ends->len, G_MAXINT,
                                            cost_on_foot, &reach->walker)
                         : NULL;
}

const QpDistances *qp_firing_way(QpSurvey *survey, const QpState *state, int unit, gint64 *work)
{
    QpWalker walker = qp_walker_of(state, unit);
    if (survey->prey == NULL || walker.flight > 0 || walker.speed == 0 ||
        qp_tactics_fighter(state, unit)->phase != QP_PHASE_READY || !is_cut_off(survey, &walker))
        return NULL;

    /* Units of one kind share a way. */
    g_autofree char *kind = g_strdup_printf("%d %d %d", state->pieces[unit].card, walker.speed,
                                            qp_body(state, unit)->stats[QP_STAT_RANGE]);
    if (survey->firing_ways == NULL)
        survey->firing_ways = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                    (GDestroyNotify)qp_distances_free);
    if (!g_hash_table_contains(survey->firing_ways, kind)) {
        g_hash_table_insert(survey->firing_ways, g_strdup(kind), find_way(survey, state, unit));
        *work += (gint64)qp_grid_area(state->setup->grid) * WORK_PER_CELL;
    }

    const QpDistances *way = g_hash_table_lookup(survey->firing_ways, kind);
    return way != NULL && qp_distances_get(way, state->pieces[unit].at) != QP_UNREACHED ? way
                                                                                        : NULL;
}
