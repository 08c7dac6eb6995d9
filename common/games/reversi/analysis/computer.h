#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

GArray *qp_reversi_play_turn(const QpState *state, QpStrength strength, guint32 fancy,
                             QpBudget budget);

gint64 qp_reversi_promise(const QpState *state);
