#pragma once

#include "rules/state.h"

/* What an action would do, in words. It is tried on an imagined copy, so it gives away no roll. */
char *qp_tactics_forecast(const QpState *state, QpAction action);
