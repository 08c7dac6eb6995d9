/* Actions, which are the input of the rules. Their output is in rules/event.h. */
#pragma once

#include "grid/grid.h"
#include "model/level-event.h"
#include "rules/event.h"
#include "rules/waypoints.h"

/*
 * One thing that a side does, such as a move. Applying an action is the only way to change a state.
 * Each game defines its own verbs, and which of the other members they use.
 */
typedef struct {
    int verb;
    QpCell from, to;
    int ref;         /* a position in the level's index, such as a skill's or a card's */
    QpWaypoints via; /* the cells that a move must pass through, if any */
} QpAction;

/* Returns an empty array of QpAction. */
static inline GArray *qp_actions_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpAction));
}
