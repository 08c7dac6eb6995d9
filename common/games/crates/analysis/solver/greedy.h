/*
 * Fills one goal after another with a nearby crate, without backtracking. This solves open levels
 * with more crates than a search could handle, but a failure proves nothing.
 */
#pragma once

#include "games/crates/analysis/solver/maze.h"

/*
 * Appends QpAction to `actions`, and the QpCell of each goal that they fill to `filled`. If some
 * goals cannot be filled, the area around them is left untouched. The maze need not be measured.
 */
void qp_fill_goals_greedily(const QpMaze *maze, QpBudget budget, GArray *actions, GArray *filled);
