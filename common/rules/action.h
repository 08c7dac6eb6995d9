/* What goes into the rules, and what comes out. */
#pragma once

#include "grid/grid.h"
#include "model/level-event.h"
#include "rules/waypoints.h"

/* The only way in which a state changes. Its ruleset gives the verb a meaning. */
typedef struct {
    int verb;
    QpCell from, to;
    int ref; /* a position in the level's index, such as a skill's or a card's */
    QpWaypoints via;
} QpAction;

typedef enum {
    QP_EVENT_MOVED,           /* `piece` took one step */
    QP_EVENT_PUSHED,          /* the same, at the same time as the event before */
    QP_EVENT_STRUCK,          /* `piece` at `from` attacked `to` with the attack `amount` */
    QP_EVENT_DAMAGED,         /* `piece` at `to` lost `amount` */
    QP_EVENT_REMOVED,         /* `piece` left the board at `to` */
    QP_EVENT_HEALED,          /* `piece` at `to` gained `amount` */
    QP_EVENT_APPEARED,        /* `piece` came onto the board at `to`, with the health `amount` */
    QP_EVENT_SKILL_USED,      /* `piece`, or -1 for a card, aimed the skill `amount` at `to` */
    QP_EVENT_SKILL_TRIGGERED, /* the skill `amount` of `piece` at `to` fired */
    QP_EVENT_STATUS_GRANTED,  /* `piece` got the status `amount` */
    QP_EVENT_CONVERTED,       /* `piece` went over to the side `amount` */
    QP_EVENT_SLID,            /* `piece` took one step without leaving the ground */
    QP_EVENT_PLACED,  /* `piece` was put at `to`; a disc with the card `amount`, for `side` */
    QP_EVENT_FLIPPED, /* the disc `piece` turned over to the side `amount` */
    QP_EVENT_COMBO,   /* `piece` at `to` closed a run that began at `from`, for `amount` */
    QP_EVENT_CLEARED, /* `piece` went with its line */
    QP_EVENT_SCORED,  /* `amount` points were won at `to` */
    QP_EVENT_PASSED,  /* `side` could not play */
    QP_EVENT_LEVEL_EVENT_FIRED, /* the level's event `amount` fired */
    QP_EVENT_LINE_SPOKEN,       /* `piece`, or -1, spoke the line `event_effect` */
    QP_EVENT_TERRAIN_CHANGED,   /* `to` became the terrain `amount` */
    QP_EVENT_OBJECTIVE_CHANGED, /* the objective `amount` was set or dropped by `event_effect` */
    QP_EVENT_STANCE_CHANGED,    /* `piece` took the QpStance `amount` */
} QpEventKind;

/* Something that an action caused. A view needs only these to animate any game. */
typedef struct {
    QpEventKind kind;
    int piece;
    QpCell from, to;
    int amount;
    int side;          /* that was damaged or healed, if `piece` is -1 */
    bool joins;        /* It happens along with the event before. */
    int dealer, skill; /* of damage: the card of the piece and the skill that did it, or -1 */
    const QpLevelEventEffect *event_effect;
} QpEvent;

static inline GArray *qp_actions_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpAction));
}

static inline GArray *qp_events_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpEvent));
}

/* Search passes no array, and pays nothing for events. */
static inline void qp_events_add(GArray *events, QpEvent event)
{
    if (events != NULL)
        g_array_append_val(events, event);
}
