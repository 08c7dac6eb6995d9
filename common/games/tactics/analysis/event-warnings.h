/* Warns of level events that can never fire or lack room, and of objectives that none activates. */
#pragma once

#include "games/tactics/analysis/reachability.h"

void qp_tactics_warn_of_level_events(const QpReachability *reachability, QpProblems *problems);
