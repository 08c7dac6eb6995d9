#pragma once

#include "rules/state.h"

/* qp_computer_improvise() for tactics. */
GArray *qp_tactics_play_turn(const QpState *state, QpStrength strength, guint32 fancy);

gint64 qp_tactics_promise(const QpState *state);
