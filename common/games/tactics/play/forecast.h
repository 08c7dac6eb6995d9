/* The forecast of an action in Tactics. */
#pragma once

#include "rules/state.h"

/* Describes what an action may do, with odds and ranges. It does not reveal the actual rolls. */
char *qp_tactics_forecast(const QpState *state, QpAction action);
