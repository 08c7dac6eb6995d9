#pragma once

#include "rules/state.h"

/* What a legal action would do, in words. It is tried on a copy, so it cannot be wrong. */
char *qp_tactics_forecast(const QpState *state, QpAction action);
