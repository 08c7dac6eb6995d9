/* Decides whether a unit can follow its side's shared route, or needs a detour of its own. */
#pragma once

#include "games/tactics/analysis/detour.h"

/*
 * Returns the unit's detour, or NULL if the shared route is good enough or there is no other.
 * `stall` is the side's qp_stall_length(). The result is valid until the next call, or the next
 * update of the influence map. The cost of any search is added to `work`.
 */
const QpDetour *qp_choose_detour(QpInfluenceMap *influence, const QpReach *reach,
                                 QpGoalArea goal_area, int stall, gint64 *work);
