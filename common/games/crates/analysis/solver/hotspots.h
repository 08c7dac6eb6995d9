/* Finds hotspots: the squares on which a crate would obstruct other crates. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

/*
 * Returns, for each square, how many eighths of the crates a crate there would cut off from a
 * target.
 */
guint8 *qp_hotspots_find(const QpMaze *maze, QpSearchMode mode, QpBudget budget);
