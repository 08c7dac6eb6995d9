/* A solver for any small one-sided puzzle: breadth-first search over the game's own actions. */
#pragma once

#include "analysis/solve.h"

/*
 * A QpGameAnalysis.solve. A win that it finds has the fewest actions. It returns
 * QP_VERDICT_UNSOLVABLE only after it has visited every position that can be reached.
 *
 * Two states are the same position if they are equal in everything but `n_actions`, so the rules
 * must not depend on that. A game that keeps a move counter of its own never repeats a position:
 * it is still solved, but it can be proved unsolvable only if every line of play ends.
 */
QpVerdict qp_solve_breadth_first(const QpState *state, QpSolveOptions options, GArray *actions);
