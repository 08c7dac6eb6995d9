/* Events that can never fire or have no room, and objectives that none brings into play. */
#pragma once

#include "games/tactics/analysis/reachability.h"

void qp_tactics_warn_of_level_events(const QpReachability *reachability, QpProblems *problems);
