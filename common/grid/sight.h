/* Lines of sight, in integers. */
#pragma once

#include "grid/grid.h"

/*
 * Whether the straight line between the centres of two cells is clear. The two cells themselves
 * never block it. A line that runs exactly through corners or along edges is clear if it is clear
 * just to either side, so that sight is the same in both directions and in a mirror. `blocks` may
 * be called for cells outside the grid.
 */
bool qp_grid_has_line_of_sight(QpGridKind kind, QpCell from, QpCell to,
                               bool (*blocks)(QpCell cell, gconstpointer data), gconstpointer data);
