/*
 * The search for any solution. It goes from both ends, in hauls of one crate, and shares its time
 * among all kinds of progress: see "The solver" in docs/architecture.md.
 */
#pragma once

#include "games/crates/analysis/solver/maze.h"
#include "analysis/solve.h"

/* Appends the QpSpot of each position of a solution, one haul apart: its crates, then the pusher.
 */
QpVerdict qp_explore(const QpMaze *maze, QpQuest quest, GArray *positions);
