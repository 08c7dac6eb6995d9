/* The path that a move takes, and the move that takes a path. A path is a GArray of QpCell. */
#pragma once

#include "games/tactics/rules/tactics.h"
#include "grid/distances.h"

/* A unit on the move, with the stats that it has before its first step. */
typedef struct {
    const QpState *state;
    int unit;
    int speed, flight;
    QpCell taken; /* an empty cell that is treated as holding an enemy, or QP_NO_CELL */
} QpWalker;

QpWalker qp_walker_of(const QpState *state, int unit);

/* How far a unit could move in a turn that it began where it is. */
static inline int qp_tactics_speed(const QpState *state, int unit)
{
    return qp_stat(state, unit, QP_STAT_STUN) > 0 ? 0 : qp_stat(state, unit, QP_STAT_SPEED);
}

/* A QpStepCost for a QpWalker. */
int qp_walker_step_cost(QpCell cell, gconstpointer walker);

/* The cost of each cell that it can get to from `from` with `budget`. */
QpDistances *qp_walker_distances(const QpWalker *self, QpCell from, int budget);

int qp_walker_path_cost(const QpWalker *self, const GArray *path);

/* The cheapest path between two cells, both included. NULL if it costs more than `budget`. */
GArray *qp_walker_path(const QpWalker *self, QpCell from, QpCell to, int budget);

/* The move that takes exactly a path, with the fewest waypoints. */
QpAction qp_walker_move_along(const QpWalker *self, const GArray *path);

/* Whether the unit on a move's `from` has the speed for it, waypoints included. */
bool qp_move_is_in_reach(const QpState *state, QpAction move, GError **error);

/* The path of such a move, from `from` to `to`. */
GArray *qp_move_path(const QpState *state, QpAction move);

/* Appends a path that starts where `path` ends. */
void qp_path_extend(GArray *path, const GArray *rest);

bool qp_paths_equal(const GArray *a, const GArray *b);

static inline QpCell qp_path_end(const GArray *path)
{
    return g_array_index(path, QpCell, path->len - 1);
}
