/* Events that can never fire. */
#pragma once

#include "rules/setup.h"

/* Why not, or NULL, as far as it can be told in any game. `costs` has one for each cell. */
const char *qp_level_event_why_dead(const QpSetup *setup, int level_event, const guint16 *costs);

void qp_report_dead_level_event(const QpSetup *setup, int level_event, const char *reason,
                                QpProblems *problems);

/* For a game whose events change nothing. */
void qp_check_dead_level_events(const QpSetup *setup, QpProblems *problems);
