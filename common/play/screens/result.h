/* How a match ended: the verdict, what it counts for, the cards won, and where to go next. */
#pragma once

#include "play/level-play.h"

/* The match must be over. */
QpNode *qp_result_node(const QpLevelPlay *play);
