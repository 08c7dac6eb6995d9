/* An estimate of how hard a level is, for putting the levels of one game in order. */
#pragma once

#include "analysis/budget.h"
#include "model/level.h"

enum {
    QP_UNRATED = -1, /* It cannot be played or cannot be won, or no simulated game ended. */
    QP_HARDEST = 100,
};

/*
 * A puzzle is rated by the solver's effort and its solution's length, and is hardest if two seconds
 * are not enough. A contest is rated by how often the computer fails to win it for the first side,
 * in the games that it finishes.
 */
int qp_rate_difficulty(const QpLevel *level, const QpCancelFlag *cancel);
