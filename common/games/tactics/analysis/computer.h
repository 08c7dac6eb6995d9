/* The computer player of Tactics. It plans one unit at a time; hard first picks a style by
 * rollouts. */
#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

/* Implements qp_computer_choose_turn(). */
GArray *qp_tactics_choose_turn(const QpState *state, QpStrength strength, guint32 noise_seed,
                               QpBudget budget);

/* Returns the value of a position for the first side. */
gint64 qp_tactics_evaluate_for_solver(const QpState *state);
