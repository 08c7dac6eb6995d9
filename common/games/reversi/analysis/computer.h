/* The computer player of Reversi. */
#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

/* Implements qp_computer_choose_turn(). */
GArray *qp_reversi_choose_turn(const QpState *state, QpStrength strength, guint32 noise_seed,
                               QpBudget budget);

/* Returns the first side's lead in HP, or in discs if the sides have no HP. */
gint64 qp_reversi_evaluate_for_solver(const QpState *state);
