/* Lines of sight, in integers. */
#pragma once

#include "grid/grid.h"

/*
 * Whether the line between two centres passes through no cell that blocks it, its ends aside. One
 * that runs through corners or along edges may be shifted by a hair to either side, which makes
 * sight the same in both directions and in a mirror. `blocks` may be asked about any cell.
 */
bool qp_grid_has_line_of_sight(QpGridKind kind, QpCell from, QpCell to,
                               bool (*blocks)(QpCell cell, gconstpointer data), gconstpointer data);
