#pragma once

#include "rules/state.h"

GArray *qp_reversi_play_turn(const QpState *state, QpStrength strength, guint32 fancy);

gint64 qp_reversi_promise(const QpState *state);
