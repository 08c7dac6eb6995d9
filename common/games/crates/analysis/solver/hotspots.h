/* Where a crate would be in the way of the others. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

/* For each spot, how many eighths of the crates it would cut off from some target. */
guint8 *qp_hotspots_find(const QpMaze *maze, QpSearchMode mode, QpBudget budget);
