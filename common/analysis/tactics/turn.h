#pragma once

#include "rules/state.h"

/* qp_computer_play_turn() for tactics. */
GArray *qp_tactics_play_turn(const QpState *state, QpStrength strength);
