/*
 * Fills one goal after another with a crate from nearby, and takes no move back. That solves roomy
 * levels with more crates than a search could handle, but proves nothing when it fails.
 */
#pragma once

#include "games/crates/analysis/solver/maze.h"

/*
 * Appends QpAction to `actions`, and the QpCell of each goal that they fill to `filled`. If it
 * cannot fill them all, it leaves alone the surroundings of those that it failed at. The maze need
 * not be measured.
 */
void qp_fill_goals_greedily(const QpMaze *maze, QpBudget budget, GArray *actions, GArray *filled);
