#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

/* qp_computer_improvise() for tactics. */
GArray *qp_tactics_choose_turn(const QpState *state, QpStrength strength, guint32 fancy,
                               QpBudget budget);

gint64 qp_tactics_promise(const QpState *state);
