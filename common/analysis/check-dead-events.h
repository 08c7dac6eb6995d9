/* Events that can never fire. */
#pragma once

#include "rules/setup.h"

/* Why not, or NULL, as far as it can be told in any game. `costs` has one for each cell. */
const char *qp_find_cue_obstacle(const QpSetup *setup, int cue, const guint16 *costs);

void qp_report_dead_cue(const QpSetup *setup, int cue, const char *obstacle, QpProblems *problems);

/* For a game whose events change nothing. */
void qp_check_cues(const QpSetup *setup, QpProblems *problems);
