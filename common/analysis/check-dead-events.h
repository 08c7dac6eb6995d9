/* Finds the level events that can never fire. */
#pragma once

#include "rules/setup.h"

/* What a game knows about where its pieces can go. */
typedef struct {
    const guint16 *step_costs;        /* for each cell; 0 where no piece can ever be */
    const char *why_goals_stay_empty; /* a translated reason, or NULL if a goal may be filled */
} QpEventScope;

/* Returns why a level event can never fire, or NULL if it may. */
const char *qp_level_event_why_dead(const QpSetup *setup, int level_event, QpEventScope scope);

void qp_report_dead_level_event(const QpSetup *setup, int level_event, const char *reason,
                                QpProblems *problems);

/* Reports every dead event. It is only for a game whose events cannot change the board. */
void qp_check_dead_level_events(const QpSetup *setup, QpEventScope scope, QpProblems *problems);
