#pragma once

#include "rules/state.h"

GArray *qp_reversi_play_turn(const QpState *state, QpStrength strength);
