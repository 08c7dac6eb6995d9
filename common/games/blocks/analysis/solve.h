/* The Blocks solver, which knows the shapes to come, and the computer player, which does not. */
#pragma once

#include "analysis/solve.h"

/* What it proves unsolvable is so with the state's seed. */
QpVerdict qp_blocks_solve(const QpState *state, QpSolveOptions options, GArray *actions);

void qp_blocks_describe_puzzle(const QpState *start, GArray *numbers);

char *qp_blocks_summarise(const QpState *end);
