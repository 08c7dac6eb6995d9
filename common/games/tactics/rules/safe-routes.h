/* Finds the least harmful path from one cell to each cell that a unit can reach. */
#pragma once

#include "games/tactics/rules/interrupt.h"
#include "games/tactics/rules/path.h"

typedef struct QpSafeRoutes QpSafeRoutes;

/*
 * Finds a route to each cell of `walk`, which holds the walker's distances from the start. A route
 * is the safest of the cheapest paths, unless a longer path that costs at most `detour_budget` is
 * safer still. Returns NULL if no cell can trigger anything. `walker` and `walk` must outlive the
 * result.
 */
QpSafeRoutes *qp_safe_routes_new(const QpWalker *walker, const QpDistances *walk, int detour_budget,
                                 QpInterrupt interrupt);
void qp_safe_routes_free(QpSafeRoutes *self);

/*
 * These return the route to a cell of the walk, and its harm. The route is the path of a move
 * without waypoints, unless another is safer.
 */
GArray *qp_safe_routes_path(const QpSafeRoutes *self, QpCell to);
gint64 qp_safe_routes_harm(const QpSafeRoutes *self, QpCell to);

/* Returns a single waypoint that makes a move as safe and as cheap as `path`, or QP_NO_CELL. */
QpCell qp_safe_routes_find_waypoint(const QpSafeRoutes *self, const GArray *path);
