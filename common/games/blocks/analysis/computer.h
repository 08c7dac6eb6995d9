/* The computer player of Blocks. Unlike the solver, it does not know the shapes to come. */
#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

/* Implements qp_computer_choose_turn(). It takes the placement that leaves the best board. */
GArray *qp_blocks_choose_turn(const QpState *state, QpStrength strength, guint32 noise_seed,
                              QpBudget budget);
