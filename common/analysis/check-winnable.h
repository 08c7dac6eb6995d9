/* Whether a playable level is shown to be winnable, and as fair as it says. */
#pragma once

#include "analysis/validate.h"
#include "rules/setup.h"

#include <gio/gio.h>

QpSolutionTally qp_check_proof(const QpSetup *setup, QpReview review, QpProblems *problems);
void qp_check_win_rate(const QpSetup *setup, GCancellable *cancellable, QpProblems *problems);
