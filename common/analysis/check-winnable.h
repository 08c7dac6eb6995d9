/*
 * Checks that a playable level can be won, that its par can be met, and that its win rate is as
 * expected.
 */
#pragma once

#include "analysis/validate.h"
#include "base/cancel-flag.h"
#include "rules/setup.h"

/* Replays the solutions, searches if the options ask for it, and reports what is not proved. */
QpSolutionTally qp_check_winnable(const QpSetup *setup, QpValidateOptions options,
                                  QpProblems *problems);

/* Simulates a level that expects a win rate, and reports if the rate is missed. */
void qp_check_win_rate(const QpSetup *setup, const QpCancelFlag *cancel, QpProblems *problems);
