/* Prints a state for `qipan play`. `events` comes from qp_story_replay_events(). */
#pragma once

#include "rules/state.h"

void qp_position_print_text(const QpState *state, const GArray *events);
void qp_position_print_json(const QpState *state, const GArray *events);
