/* Chooses the current goal of a side, and of each of its units. */
#pragma once

#include "games/tactics/rules/tactics.h"

/* Returns the next simple part of the side's first active objective, or else of its team's. */
QpCompiledObjective qp_goal_of_side(const QpState *state, int side);

/* Returns the zone that a unit's stance sends it to, or that an objective names it for; or NULL. */
const GArray *qp_goal_zone_of_unit(const QpState *state, int unit, const QpCompiledObjective *goal);

/* Whether a unit on this cell would block another unit that its team's objective needs there. */
bool qp_goal_is_blocked_by(const QpState *state, int unit, QpCell cell);

/*
 * Whether a level event could still open some cell. If so, `key` is set to its trigger, as an
 * objective of the first side.
 */
bool qp_goal_of_level_event(const QpState *state, int level_event, QpCompiledObjective *key);
