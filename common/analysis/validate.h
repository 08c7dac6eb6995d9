/* Everything that can be said against a level. The editor and CI both ask here. */
#pragma once

#include "model/level.h"
#include "model/problem.h"

typedef struct {
    guint replayed;
    guint won;
    guint scripted; /* the wins that were not played against the computer */
} QpSolutionTally;

/* Runs every check and, if the level can be played, replays every solution. */
QpSolutionTally qp_validate_level(const QpLevel *level, QpProblems *problems);
