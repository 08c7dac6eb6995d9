/* The page on which a level is played: the board, the panels around it and the bar under it. */
#pragma once

#include "play/level-play.h"

/* Sets the screen's page, focus and keys. `help` is the How to Play button, which is referenced. */
void qp_play_page_build(QpScreen *screen, const QpLevelPlay *play, const QpNode *help);
