/* The Blocks solver. It knows which shapes will be drawn. */
#pragma once

#include "analysis/solve.h"

/* A proof that there is no win holds only for the state's seed. */
QpVerdict qp_blocks_solve(const QpState *state, QpSolveOptions options, GArray *actions);

/* Appends the seed, the deck, the options and the objectives, on which such a proof depends. */
void qp_blocks_describe_puzzle(const QpState *start, GArray *numbers);

char *qp_blocks_summarise(const QpState *end);
