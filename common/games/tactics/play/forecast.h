/* The forecast of an action in Tactics. */
#pragma once

#include "games/tactics/play/plan.h"

/* Describes what a plan's action may do, with odds and ranges. It does not reveal the actual rolls.
 */
char *qp_tactics_forecast(const QpState *state, QpPlan plan);
