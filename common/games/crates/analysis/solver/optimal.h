/* The search for a shortest solution: A*, one push at a time, with a matching as its bound. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

/* Appends the positions of a solution as qp_explore() does. */
QpVerdict qp_find_shortest(const QpMaze *maze, bool counts_steps, QpBudget budget,
                           GArray *positions);
