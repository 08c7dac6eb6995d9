/* The bar under the board, with the prompt, the buttons and the options menu. */
#pragma once

#include "play/level-play.h"

/* `help` is the popup on how to play. */
QpNode *qp_play_bar_node(const QpLevelPlay *play, const QpNode *help);
