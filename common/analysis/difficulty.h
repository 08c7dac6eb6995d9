/* Estimates how hard a level is, for sorting the levels of a campaign. */
#pragma once

#include "analysis/budget.h"
#include "model/level.h"

enum {
    QP_UNRATED = -1, /* The level cannot be played or won, or no simulated game ended. */
    QP_HARDEST = 100,
};

/*
 * Returns a rating from 0 to QP_HARDEST, or QP_UNRATED. A puzzle is rated by the solver's effort
 * and the length of its solution, and is hardest if the solver gives up. A level with opponents is
 * rated by how many of the finished simulated games the first side fails to win.
 */
int qp_rate_difficulty(const QpLevel *level, const QpCancelFlag *cancel);
