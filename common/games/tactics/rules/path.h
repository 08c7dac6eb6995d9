/*
 * Finds the path that a move takes, and the move that takes a given path. A path is a GArray of
 * QpCell that includes both ends.
 */
#pragma once

#include "games/tactics/rules/tactics.h"
#include "grid/distances.h"

/* A unit that is about to move, with the stats that it has before its first step. */
typedef struct {
    const QpState *state;
    int unit;
    int speed, flight;
    QpCell taken; /* an empty cell that is treated as holding an enemy, or QP_NO_CELL */
    QpCliffs cliffs;
} QpWalker;

QpWalker qp_walker_of(const QpState *state, int unit);

/* Returns a unit's speed on its current cell, or 0 if it is stunned. */
static inline int qp_tactics_speed(const QpState *state, int unit)
{
    return qp_stat(state, unit, QP_STAT_STUN) > 0 ? 0 : qp_stat(state, unit, QP_STAT_SPEED);
}

/* Returns a QpWalker's cost of entering a cell, or QP_BLOCKED, ignoring cliffs. It is a QpStepCost.
 */
int qp_walker_step_cost(QpCell cell, gconstpointer walker);

/* Returns the cost of each cell that the unit can reach from `from` within `budget`. */
QpDistances *qp_walker_distances(const QpWalker *self, QpCell from, int budget);

int qp_walker_path_cost(const QpWalker *self, const GArray *path);

/* Returns the cheapest path between two cells, or NULL if it costs more than `budget`. */
GArray *qp_walker_path(const QpWalker *self, QpCell from, QpCell to, int budget);

/* Returns the move that follows a path exactly, with the fewest waypoints. */
QpAction qp_walker_move_along(const QpWalker *self, const GArray *path);

/* Checks that the unit on a move's `from` has enough speed for it, including its waypoints. */
bool qp_move_is_in_reach(const QpState *state, QpAction move, GError **error);

/* Returns the path of a move that is in reach. */
GArray *qp_move_path(const QpState *state, QpAction move);

/* Appends `rest`, which starts on the cell where `path` ends. */
void qp_path_extend(GArray *path, const GArray *rest);

bool qp_paths_equal(const GArray *a, const GArray *b);

static inline QpCell qp_path_end(const GArray *path)
{
    return g_array_index(path, QpCell, path->len - 1);
}
