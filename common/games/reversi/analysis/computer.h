#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

GArray *qp_reversi_choose_turn(const QpState *state, QpStrength strength, guint32 noise_seed,
                               QpBudget budget);

gint64 qp_reversi_evaluate_for_solver(const QpState *state);
