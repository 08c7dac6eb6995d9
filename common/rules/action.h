/* What goes into the rules, and what comes out. */
#pragma once

#include "grid/grid.h"
#include "model/level-event.h"
#include "rules/event.h"
#include "rules/waypoints.h"

/* The only way in which a state changes. Its ruleset gives the verb a meaning. */
typedef struct {
    int verb;
    QpCell from, to;
    int ref; /* a position in the level's index, such as a skill's or a card's */
    QpWaypoints via;
} QpAction;

static inline GArray *qp_actions_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpAction));
}
