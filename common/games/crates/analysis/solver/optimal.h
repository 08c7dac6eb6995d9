/* Searches for an optimal solution, by A* over single pushes with the matching as its heuristic. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

/*
 * Minimises moves if `counts_steps`, or else pushes. It appends positions as
 * qp_search_bidirectional() does.
 */
QpVerdict qp_search_optimal(const QpMaze *maze, bool counts_steps, QpBudget budget,
                            GArray *positions);
