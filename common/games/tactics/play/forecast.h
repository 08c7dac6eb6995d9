#pragma once

#include "rules/state.h"

/* What an action may do, in words, with odds and ranges. It gives away no roll. */
char *qp_tactics_forecast(const QpState *state, QpAction action);
