/* Shows the consequences of a plan on the pieces that it affects. */
#pragma once

#include "games/tactics/play/plan.h"
#include "render/scene.h"

/*
 * Adds the plan's changes of health with their odds, arrows for the pieces that it pushes, and a
 * ghost of the unit where it would walk to.
 */
void qp_tactics_show_forecast(const QpState *state, QpPlan plan, QpScene *scene);
