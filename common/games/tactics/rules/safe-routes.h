/* The least harmful paths from one cell to all that a unit can get to. */
#pragma once

#include "games/tactics/rules/interrupt.h"
#include "games/tactics/rules/path.h"

typedef struct QpSafeRoutes QpSafeRoutes;

/*
 * `walk` is the walker's spread from the start. A route is one of the cheapest paths, unless a
 * longer one that costs at most `detour_budget` does less harm. Both must outlive the result.
 * Returns NULL if entering those cells can set nothing off.
 */
QpSafeRoutes *qp_safe_routes_new(const QpWalker *walker, const QpDistances *walk, int detour_budget,
                                 QpInterrupt interrupt);
void qp_safe_routes_free(QpSafeRoutes *self);

/* These take any cell of the walk. The path is a plain move's own, unless another is safer. */
GArray *qp_safe_routes_path(const QpSafeRoutes *self, QpCell to);
gint64 qp_safe_routes_harm(const QpSafeRoutes *self, QpCell to);

/* Finds a waypoint that by itself makes a move as safe and as cheap as `path`, or QP_NO_CELL. */
QpCell qp_safe_routes_find_waypoint(const QpSafeRoutes *self, const GArray *path);
