/* Whether a playable level is shown to be winnable, and as fair as it says. */
#pragma once

#include "analysis/validate.h"
#include "base/cancel-flag.h"
#include "rules/setup.h"

QpSolutionTally qp_check_winnable(const QpSetup *setup, QpValidateOptions options,
                                  QpProblems *problems);
void qp_check_win_rate(const QpSetup *setup, const QpCancelFlag *cancel, QpProblems *problems);
