/*
 * The search for any solution. It goes from both ends, in hauls of one crate, and shares its time
 * among all kinds of progress: see "The solver" in docs/architecture.md.
 */
#pragma once

#include "analysis/solve.h"
#include "games/crates/analysis/solver/maze.h"

/* Appends the QpSquare of each position of a solution, one haul apart: its crates, then the pusher.
 */
QpVerdict qp_search_bidirectional(const QpMaze *maze, QpSolveOptions options, GArray *positions);
