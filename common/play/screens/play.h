/* The page on which a level is played: the board fills it, and the HUD lies over its edges. */
#pragma once

#include "play/level-play.h"

/* Sets the screen's page, focus and keys. `help` is the popup that says how to play. */
void qp_play_page_build(QpScreen *screen, const QpLevelPlay *play, const char *title,
                        const QpNode *help);
