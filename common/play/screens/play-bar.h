/* The buttons of a match, and the prompt that says what to do next. */
#pragma once

#include "play/level-play.h"

/*
 * Adds the bar of buttons to a column, with the prompt and `hand` in the middle of it, or above it
 * in an upright window. It takes `hand`, which may be NULL.
 */
void qp_play_bar_add(QpNode *column, const QpLevelPlay *play, QpNode *hand, const QpNode *help);

/* Returns the options and the help for the top of a wide window. A small one has them in the bar.
 */
QpNode *qp_match_menus_node(const QpLevelPlay *play, const QpNode *help);
