#include "games/tactics/rules/safe-routes.h"

#include "games/tactics/rules/harm.h"

enum {
    MAX_WAYPOINTS_TRIED = 200, /* Each takes two searches. */
};

/* One path to a cell, stored as its last step. */
typedef struct {
    QpCell cell;
    int cost;
    gint64 harm;
    int previous; /* in `arrivals`, or -1 */
} Arrival;

typedef struct {
    gint64 harm; /* of entering it */
    int best;    /* in `arrivals`, plus one; 0 for none yet */
} CellInfo;

struct QpSafeRoutes {
    const QpWalker *walker;
    const QpDistances *walk;
    QpBox box; /* bounds the cells of the walk */
    CellInfo *cells;
    GArray *arrivals; /* empty if no cell does harm */
};

static CellInfo *info_of(const QpSafeRoutes *self, QpCell cell)
{
    return &self->cells[qp_box_index(self->box, cell)];
}

static const Arrival *best_arrival(const QpSafeRoutes *self, QpCell cell)
{
    int best = info_of(self, cell)->best;
    return best > 0 ? &g_array_index(self->arrivals, Arrival, best - 1) : NULL;
}

static int compare_arrivals(gconstpointer first, gconstpointer second, gpointer data)
{
    const Arrival *a = first;
    const Arrival *b = second;

    if (a->cost != b->cost)
        return a->cost - b->cost;
    if (a->harm != b->harm)
        return a->harm < b->harm ? -1 : 1;
    return a->previous != b->previous ? a->previous - b->previous
                                      : qp_cell_compare(&a->cell, &b->cell);
}

/*
 * Arrivals are handled cheapest first, so a later one at the same cell is kept only if it is safer.
 */
static bool is_worth_keeping(const QpSafeRoutes *self, const Arrival *arrival, int detour_budget)
{
    const Arrival *best = best_arrival(self, arrival->cell);

    return (best == NULL || arrival->harm < best->harm) &&
           arrival->cost <= MAX(qp_distances_get(self->walk, arrival->cell), detour_budget);
}

static void queue_steps(const QpSafeRoutes *self, int previous, int detour_budget, GSequence *queue)
{
    const Arrival *from = &g_array_index(self->arrivals, Arrival, previous);
    QpGridKind kind = self->walker->state->setup->grid.kind;

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        QpCell cell = qp_grid_step(kind, from->cell, direction);
        int step = qp_distances_get(self->walk, cell) != QP_UNREACHED &&
                           !qp_cliff_is_between(&self->walker->cliffs, from->cell, cell)
                       ? qp_walker_step_cost(cell, self->walker)
                       : QP_BLOCKED;
        if (step == QP_BLOCKED)
            continue;

        Arrival next = {cell, from->cost + step, from->harm + info_of(self, cell)->harm, previous};
        if (is_worth_keeping(self, &next, detour_budget))
            g_sequence_insert_sorted(queue, g_memdup2(&next, sizeof next), compare_arrivals, NULL);
    }
}

/* Runs Dijkstra's search by cost, keeping each arrival that is safer than all cheaper ones. */
static void search(QpSafeRoutes *self, QpCell start, int detour_budget, QpInterrupt interrupt)
{
    g_autoptr(GSequence) queue = g_sequence_new(g_free);

    g_sequence_append(queue, g_memdup2(&(Arrival){start, .previous = -1}, sizeof(Arrival)));
    while (!g_sequence_is_empty(queue) && !qp_interrupt_is_due(interrupt)) {
        Arrival arrival = *(const Arrival *)g_sequence_get(g_sequence_get_begin_iter(queue));
        g_sequence_remove(g_sequence_get_begin_iter(queue));
        if (!is_worth_keeping(self, &arrival, detour_budget))
            continue;
        info_of(self, arrival.cell)->best = (int)g_array_append_val(self->arrivals, arrival)->len;
        queue_steps(self, (int)self->arrivals->len - 1, detour_budget, queue);
    }
}

QpSafeRoutes *qp_safe_routes_new(const QpWalker *walker, const QpDistances *walk, int detour_budget,
                                 QpInterrupt interrupt)
{
    guint n_cells;
    const QpCell *cells = qp_distances_cells(walk, &n_cells);
    QpBox box = qp_box_include(QP_EMPTY_BOX, cells[0]);
    bool acts = false;
    bool harms = false;

    for (guint i = 1; i < n_cells; i++) {
        box = qp_box_include(box, cells[i]);
        acts = acts || qp_tactics_entering_may_trigger(walker->state, walker->unit, cells[i]);
    }
    if (!acts)
        return NULL;

    QpSafeRoutes *self = g_new(QpSafeRoutes, 1);
    *self = (QpSafeRoutes){walker, walk, box, g_new0(CellInfo, qp_box_area(box)),
                           g_array_new(FALSE, FALSE, sizeof(Arrival))};
    for (guint i = 1; i < n_cells && !qp_interrupt_is_due(interrupt); i++) {
        info_of(self, cells[i])->harm = qp_tactics_harm_at(walker->state, walker->unit, cells[i]);
        harms |= info_of(self, cells[i])->harm > 0;
    }
    if (harms)
        search(self, cells[0], detour_budget, interrupt);
    return self;
}

void qp_safe_routes_free(QpSafeRoutes *self)
{
    g_free(self->cells);
    g_array_unref(self->arrivals);
    g_free(self);
}

gint64 qp_safe_routes_harm(const QpSafeRoutes *self, QpCell to)
{
    const Arrival *best = best_arrival(self, to);
    return best != NULL ? best->harm : 0;
}

static gint64 harm_along(const QpSafeRoutes *self, const GArray *path)
{
    gint64 harm = 0;

    for (guint i = 1; i < path->len; i++)
        harm += info_of(self, g_array_index(path, QpCell, i))->harm;
    return harm;
}

GArray *qp_safe_routes_path(const QpSafeRoutes *self, QpCell to)
{
    GArray *path = qp_distances_path(self->walk, to);
    const Arrival *best = best_arrival(self, to);
    if (best == NULL || harm_along(self, path) == best->harm)
        return path;

    g_array_set_size(path, 0);
    g_array_append_val(path, to);
    for (int step = best->previous; step >= 0;
         step = g_array_index(self->arrivals, Arrival, step).previous)
        g_array_prepend_val(path, g_array_index(self->arrivals, Arrival, step).cell);
    return path;
}

QpCell qp_safe_routes_find_waypoint(const QpSafeRoutes *self, const GArray *path)
{
    guint n_cells;
    const QpCell *cells = qp_distances_cells(self->walk, &n_cells);
    int cost = qp_walker_path_cost(self->walker, path);

    for (guint i = 1; i < MIN(n_cells, MAX_WAYPOINTS_TRIED); i++) {
        int left = cost - qp_distances_get(self->walk, cells[i]);
        g_autoptr(GArray) rest =
            left > 0 ? qp_walker_path(self->walker, cells[i], qp_path_end(path), left) : NULL;
        g_autoptr(GArray) first = rest != NULL ? qp_distances_path(self->walk, cells[i]) : NULL;
        if (first != NULL &&
            harm_along(self, first) + harm_along(self, rest) <= harm_along(self, path))
            return cells[i];
    }
    return QP_NO_CELL;
}
