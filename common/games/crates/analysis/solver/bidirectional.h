/*
 * Searches for any solution, by best-first search from both ends over macro moves. See "The solver"
 * in docs/architecture.md.
 */
#pragma once

#include "analysis/solve.h"
#include "games/crates/analysis/solver/maze.h"

/*
 * Appends the positions of a solution, one macro move apart. Each is the QpSquare of its crates,
 * and then of the pusher.
 */
QpVerdict qp_search_bidirectional(const QpMaze *maze, QpSolveOptions options, GArray *positions);
