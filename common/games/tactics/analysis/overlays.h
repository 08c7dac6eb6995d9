/* The answers of Tactics to analysis/insight.h. */
#pragma once

#include "analysis/overlays.h"
#include "rules/state.h"

void qp_tactics_show_reach(const QpState *state, QpQuestion question, GArray *moves,
                           GArray *dangers);
void qp_tactics_show_threat(const QpState *state, QpQuestion question, GArray *moves,
                            GArray *dangers);
