/* What a side, and each of its units, works toward just now. */
#pragma once

#include "games/tactics/rules/tactics.h"

/* The next plain step of its first active objective, or else of its team's. */
QpCompiledObjective qp_goal_of_side(const QpState *state, int side);

/* The zone that a unit's stance sends it to, or that an objective wants this very unit in; or NULL.
 */
const GArray *qp_goal_zone_of_unit(const QpState *state, int unit, const QpCompiledObjective *goal);

/* Whether an objective of its team wants another unit on a cell, and not this one. */
bool qp_goal_is_blocked_by(const QpState *state, int unit, QpCell cell);

/* If an event could still open some cell, gives what sets it off, as an aim of the first side. */
bool qp_goal_of_level_event(const QpState *state, int level_event, QpCompiledObjective *key);
