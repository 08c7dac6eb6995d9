/* What floats over the top of the board while a match is in progress. */
#pragma once

#include "play/controller.h"
#include "play/screen.h"

/* Says whose turn it is and what the objective is. Returns NULL once the match is over. */
QpNode *qp_turn_banner_node(QpPlayController *controller);

/* Announces the start of a turn. It fades in and out as `progress` goes from 0 to 1. */
QpNode *qp_turn_announcement_node(const QpState *state, float progress);
