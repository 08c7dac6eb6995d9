/* The search for a shortest solution: A*, one push at a time, with a matching as its bound. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

/* Appends the positions of a solution as qp_search_bidirectional() does. */
QpVerdict qp_search_optimal(const QpMaze *maze, bool counts_steps, QpBudget budget,
                            GArray *positions);
