/* Whether a playable level is shown to be winnable, and as fair as it says. */
#pragma once

#include "analysis/validate.h"
#include "rules/setup.h"

#include <gio/gio.h>

QpSolutionTally qp_check_winnable(const QpSetup *setup, QpValidateOptions options,
                                  QpProblems *problems);
void qp_check_win_rate(const QpSetup *setup, GCancellable *cancellable, QpProblems *problems);
