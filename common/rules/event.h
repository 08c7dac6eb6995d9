/*
 * Events report what an action caused, in order. Animation, sound, forecasts and logs read only
 * these, so they need to know no game's rules.
 *
 * An event holds no pointers, so it can be copied and sent. Cards, sides, skills, terrains,
 * objectives and level events are given by their positions in the level's QpIndex.
 */
#pragma once

#include "grid/grid.h"
#include "model/elements.h"

/* Each comment ends with the member of QpEvent's union that the kind uses, if any. */
typedef enum {
    QP_EVENT_MOVED,             /* A piece walks one step: `step`. */
    QP_EVENT_PUSHED,            /* A piece is pushed one step by one that walks: `step`. */
    QP_EVENT_SLID,              /* A piece glides one step: `step`. */
    QP_EVENT_STRUCK,            /* A piece attacks the cell: `strike`. */
    QP_EVENT_DAMAGED,           /* A piece, or else a side, loses HP: `damage`. */
    QP_EVENT_HEALED,            /* A piece, or else a side, gains HP: `healing`. */
    QP_EVENT_APPEARED,          /* A piece with HP of its own enters the board: `arrival`. */
    QP_EVENT_PLACED,            /* Any other piece is put on the board: `placement`. */
    QP_EVENT_REMOVED,           /* A piece falls or withdraws. */
    QP_EVENT_CLEARED,           /* A piece is removed with a whole line of pieces. */
    QP_EVENT_CONVERTED,         /* A piece changes sides: `new_side`. */
    QP_EVENT_FLIPPED,           /* A piece changes sides and loses its card: `new_side`. */
    QP_EVENT_COMBO,             /* A piece joins in the attack of another: `combo`. */
    QP_EVENT_SKILL_USED,        /* A piece, or else a card, aims a skill at the cell: `use`. */
    QP_EVENT_SKILL_TRIGGERED,   /* A passive skill of a piece fires: `triggered_skill`. */
    QP_EVENT_STATUS_GRANTED,    /* A piece gains a status: `granted_skill`. */
    QP_EVENT_STANCE_CHANGED,    /* A piece takes another stance: `new_stance`. */
    QP_EVENT_SCORED,            /* Points are won at the cell: `points`. */
    QP_EVENT_PASSED,            /* A side cannot play and loses its turn: `passing_side`. */
    QP_EVENT_LEVEL_EVENT_FIRED, /* An <event> of the level fires: `level_event`. */
    QP_EVENT_LINE_SPOKEN,       /* A piece, or else the level, says a line: `line`. */
    QP_EVENT_TERRAIN_CHANGED,   /* The cell gets another terrain: `new_terrain`. */
    QP_EVENT_OBJECTIVE_CHANGED, /* An objective is set or dropped: `objective`. */
} QpEventKind;

typedef struct {
    QpEventKind kind;
    int piece;            /* the number of the piece that it is about, or -1 */
    QpCell at;            /* where it happens or ends, or QP_NO_CELL */
    bool is_simultaneous; /* It happens at the same time as the event before it. */
    union {
        struct {
            QpCell from;
        } step;
        struct {
            QpCell from;
            int attack; /* before the terrain's defence */
        } strike;
        struct {
            int amount;
            int side;        /* that loses the HP, or whose piece does */
            QpCell from;     /* the cell of the piece that dealt it; the same as `at` if unknown */
            int source_card; /* the card of the piece that dealt it, or -1 */
            int skill;       /* that dealt it, or -1 */
        } damage;
        struct {
            int amount;
            int side; /* that gains the HP, or whose piece does */
        } healing;
        struct {
            int hp;
        } arrival;
        struct {
            int side, card; /* either may be -1 */
        } placement;
        struct {
            QpCell from; /* the cell of the piece that began the attack */
            int damage;
        } combo;
        struct {
            QpCell from; /* the user's cell; the same as `at` for a card */
            int skill;
        } use;
        struct {
            int level_event;
            int clause; /* the position of the <say> in it; see qp_story_line() */
        } line;
        struct {
            int position;
            int side;
            bool is_active;
        } objective;
        int new_side;
        int triggered_skill;
        int granted_skill;
        QpStance new_stance;
        int points;
        int passing_side;
        int level_event;
        int new_terrain;
    };
} QpEvent;

/* Returns an event of one of the kinds in which a piece takes a step. */
static inline QpEvent qp_step_event(QpEventKind kind, int piece, QpCell from, QpCell to)
{
    return (QpEvent){kind, piece, to, .step = {from}};
}

/* Returns an empty array of QpEvent. */
static inline GArray *qp_events_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpEvent));
}

/* Appends an event. Does nothing if `events` is NULL, as it is during a search. */
static inline void qp_events_add(GArray *events, QpEvent event)
{
    if (events != NULL)
        g_array_append_val(events, event);
}
