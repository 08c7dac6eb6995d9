/* Decides whether a unit can follow the survey's plain way, or needs a detour of its own. */
#pragma once

#include "games/tactics/analysis/detour.h"

/*
 * NULL if the plain way will do, or if there is no other. `stall` is the side's qp_stall_length().
 * The result lasts until the next call or the survey's next update. Adds a search to `work`.
 */
const QpDetour *qp_choose_detour(QpInfluenceMap *influence, const QpReach *reach,
                                 QpGoalArea goal_area, int stall, gint64 *work);
