#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

/* qp_computer_choose_turn() for tactics. */
GArray *qp_tactics_choose_turn(const QpState *state, QpStrength strength, guint32 noise_seed,
                               QpBudget budget);

gint64 qp_tactics_evaluate_for_solver(const QpState *state);
