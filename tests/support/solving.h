/* Runs the solver on a level, and checks that its actions match its verdict. */
#pragma once

#include "analysis/hint.h"
#include "analysis/solve.h"

/* Options for a search that has no limit. */
QpSolveOptions options_for(QpOptimise optimise, QpStrength opponent);

/* These take the level. The hint holds the first position, the actions and the verdict. */
QpHint *solve_level(QpLevel *level, QpSolveOptions options);
QpVerdict verdict_on(QpLevel *level);
QpVerdict verdict_within(QpLevel *level, gint64 nodes);
