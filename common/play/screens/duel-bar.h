/* The two sides of a duel, each with a face and its health, across the top of the window. */
#pragma once

#include "play/level-play.h"

QpNode *qp_duel_bar_node(const QpLevelPlay *play);
