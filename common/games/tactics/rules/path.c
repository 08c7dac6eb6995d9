#include "games/tactics/rules/path.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "games/tactics/rules/height.h"

#include <string.h>

enum {
    FIRST_SEARCH_BUDGET = 16,
};

QpWalker qp_walker_of(const QpState *state, int unit)
{
    return (QpWalker){state,
                      unit,
                      qp_stat(state, unit, QP_STAT_SPEED),
                      MIN(qp_stat(state, unit, QP_STAT_FLIGHT), QP_MAX_STEP_COST),
                      QP_NO_CELL,
                      qp_setup_cliffs(state->setup, qp_tactics_jump(state, unit))};
}

int qp_walker_step_cost(QpCell cell, gconstpointer walker)
{
    const QpWalker *self = walker;
    const QpState *state = self->state;
    if (self->flight > 0)
        return qp_setup_has_cell(state->setup, cell) ? self->flight : QP_BLOCKED;

    int occupant = qp_state_piece_at(state, cell);
    int cross = qp_tactics_setup(state)->options->cross;
    if (occupant >= 0 && occupant != self->unit &&
        (!qp_is_unit(state, occupant) || cross == QP_CROSS_NONE ||
         (cross == QP_CROSS_ALLIES &&
          !qp_is_ally(state, occupant, state->pieces[self->unit].side))))
        return QP_BLOCKED;
    if (cross != QP_CROSS_ALL && qp_cell_equal(cell, self->taken))
        return QP_BLOCKED;
    return qp_state_step_cost(state, cell);
}

QpDistances *qp_walker_distances(const QpWalker *self, QpCell from, int budget)
{
    return qp_distances_new_with_cliffs(self->cliffs, QP_BLOCKED, &from, 1, budget,
                                        qp_walker_step_cost, self);
}

int qp_walker_path_cost(const QpWalker *self, const GArray *path)
{
    int cost = 0;

    for (guint i = 1; i < path->len; i++)
        cost += qp_walker_step_cost(g_array_index(path, QpCell, i), self);
    return cost;
}

/*
 * Returns distances that reach `to`, or NULL. It searches with a growing budget, so that a short
 * path is cheap to find even for a very fast unit.
 */
static QpDistances *spread_until(const QpWalker *self, QpCell from, QpCell to, int budget)
{
    for (int tried = FIRST_SEARCH_BUDGET;; tried *= 4) {
        g_autoptr(QpDistances) walk = qp_walker_distances(self, from, MIN(tried, budget));
        if (qp_distances_get(walk, to) != QP_UNREACHED)
            return g_steal_pointer(&walk);
        if (tried >= budget)
            return NULL;
    }
}

GArray *qp_walker_path(const QpWalker *self, QpCell from, QpCell to, int budget)
{
    g_autoptr(QpDistances) walk = spread_until(self, from, to, budget);
    return walk != NULL ? qp_distances_path(walk, to) : NULL;
}

/*
 * Returns whether the part of a path between two positions is the cheapest path between those
 * cells.
 */
static bool is_cheapest_between(const QpWalker *self, const GArray *path, guint first, guint last)
{
    const QpCell *cells = (const QpCell *)path->data;
    g_autoptr(GArray) cheapest = qp_walker_path(self, cells[first], cells[last], self->speed);

    return cheapest != NULL && cheapest->len == last - first + 1 &&
           memcmp(cheapest->data, cells + first, cheapest->len * sizeof(QpCell)) == 0;
}

/*
 * Any part of a cheapest path is a cheapest path too, with ties broken the same way. So the longest
 * one from a cell can be found by bisection, and always taking it gives the fewest waypoints.
 */
QpAction qp_walker_move_along(const QpWalker *self, const GArray *path)
{
    g_autoptr(GArray) waypoints = qp_cells_new();
    guint last = path->len - 1;

    for (guint first = 0; first + 1 < last && !is_cheapest_between(self, path, first, last);) {
        guint fits = first + 1;
        for (guint fails = last; fails - fits > 1;) {
            guint middle = (fits + fails) / 2;
            if (is_cheapest_between(self, path, first, middle))
                fits = middle;
            else
                fails = middle;
        }
        g_array_append_val(waypoints, g_array_index(path, QpCell, fits));
        first = fits;
    }
    return (QpAction){QP_TACTICS_MOVE, g_array_index(path, QpCell, 0), qp_path_end(path),
                      .via = qp_waypoints_from_cells(waypoints)};
}

/* Whether a cell that is out of reach would be in reach on flat ground. */
static bool is_kept_off_by_cliffs(const QpWalker *self, QpCell from, QpCell to, int budget)
{
    QpWalker on_flat = *self;

    on_flat.cliffs.heights = NULL;
    g_autoptr(QpDistances) walk = spread_until(&on_flat, from, to, budget);
    return walk != NULL;
}

static bool refuse_leg(const QpWalker *self, QpCell from, QpCell to, int left, GError **error)
{
    const char *name = qp_named_label(&qp_tactics_card(self->state, self->unit)->named);

    if (!qp_setup_has_cell(self->state->setup, to))
        return qp_refuse_at(error, N_("nothing can go there"), _("%d,%d is not on the board"), to.x,
                            to.y);
    if (qp_walker_step_cost(to, self) == QP_BLOCKED)
        return qp_refuse_at(error, N_("the way is blocked"), _("%s cannot pass through %d,%d"),
                            name, to.x, to.y);
    if (self->cliffs.heights != NULL && is_kept_off_by_cliffs(self, from, to, left))
        return qp_refuse_at(error, N_("a cliff in the way is too high to jump"),
                            _("%s cannot reach %d,%d: a cliff in the way is too high for jump %d"),
                            name, to.x, to.y, self->cliffs.jump);
    if (left == self->speed)
        return qp_refuse_at(error, N_("that is too far to walk"),
                            _("%s cannot reach %d,%d with speed %d"), name, to.x, to.y, left);
    return qp_refuse_at(error, N_("that is too far to walk"),
                        _("%s cannot reach %d,%d from %d,%d with the %d left of speed %d"), name,
                        to.x, to.y, from.x, from.y, left, self->speed);
}

/* Follows a move through its waypoints, and appends its steps to `path` unless that is NULL. */
static bool follow(const QpState *state, QpAction move, GArray *path, GError **error)
{
    QpWalker walker = qp_walker_of(state, qp_state_piece_at(state, move.from));
    g_autoptr(GArray) waypoints = move.via != 0 ? qp_waypoints_cells(move.via) : NULL;
    guint n_waypoints = waypoints != NULL ? waypoints->len : 0;
    QpCell from = move.from;
    int left = walker.speed;

    for (guint i = 0; i <= n_waypoints; i++) {
        QpCell to = i < n_waypoints ? g_array_index(waypoints, QpCell, i) : move.to;
        g_autoptr(QpDistances) walk = spread_until(&walker, from, to, left);
        if (walk == NULL)
            return error != NULL && refuse_leg(&walker, from, to, left, error);

        if (path != NULL) {
            g_autoptr(GArray) leg = qp_distances_path(walk, to);
            qp_path_extend(path, leg);
        }
        left -= qp_distances_get(walk, to);
        from = to;
    }
    return true;
}

bool qp_move_is_in_reach(const QpState *state, QpAction move, GError **error)
{
    return follow(state, move, NULL, error);
}

GArray *qp_move_path(const QpState *state, QpAction move)
{
    GArray *path = g_array_append_val(qp_cells_new(), move.from);

    follow(state, move, path, NULL);
    return path;
}

void qp_path_extend(GArray *path, const GArray *rest)
{
    g_array_append_vals(path, (const QpCell *)rest->data + 1, rest->len - 1);
}

bool qp_paths_equal(const GArray *a, const GArray *b)
{
    return a->len == b->len && memcmp(a->data, b->data, a->len * sizeof(QpCell)) == 0;
}
