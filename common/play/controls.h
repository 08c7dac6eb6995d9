/* How a person plays one game type: a constant table that each game defines in its play/ folder. */
#pragma once

#include "render/face.h"
#include "render/scene.h"

typedef enum {
    QP_OFFER_NONE,
    QP_OFFER_SKILL,
    QP_OFFER_CARD,
} QpOfferKind;

/* A skill or a card that the player may pick. It owns what it points to. */
typedef struct {
    int ref;
    bool is_available;
    char *description;
    QpFace *face;      /* for a card */
    char *name, *note; /* for a skill */
    char *refusal;     /* why a card is not available, or NULL */
} QpOffer;

/* A number in the panel. It owns its name. */
typedef struct {
    char *name;
    gint64 value;
    int max; /* 0 for a number without a bar */
    QpRgb colour;
    bool is_headline; /* It is about the whole match, and is shown large. */
} QpMeter;

/* One line of the list of objectives. It owns its text. */
typedef struct {
    char *text;
    enum {
        QP_OBJECTIVE_LINE_OPEN,
        QP_OBJECTIVE_LINE_MET,
        QP_OBJECTIVE_LINE_FAILED,
        QP_OBJECTIVE_LINE_HEADING
    } kind;
    int depth;
    QpObjectiveRole role; /* of a line that is not a heading */
} QpObjectiveLine;

/* What the player has chosen so far on the way to an action. */
typedef struct {
    int piece;          /* or -1 */
    QpCell destination; /* or QP_NO_CELL, as is the next */
    QpCell target;
    QpOfferKind offer; /* what has been picked, with its `ref` */
    int ref;
    bool has_bumped; /* A step in the direction `ref` was blocked. */
    QpWaypoints via; /* the waypoints that the player has set */
} QpIntent;

#define QP_NO_INTENT ((QpIntent){-1, QP_NO_CELL, QP_NO_CELL})

typedef enum {
    QP_CHOICE_CHANGED_INTENT,
    QP_CHOICE_ACTS,
    QP_CHOICE_LOOKS, /* The camera moves to the cell. */
} QpChoice;

typedef enum {
    QP_HAND_NONE,
    QP_HAND_SELECTED, /* A click selects a card, and the Place button picks it. */
    QP_HAND_DIRECT,   /* A click picks a card. */
    QP_HAND_TRAY,     /* A click or a number key picks a shape. */
} QpHandStyle;

/* A function that produces actions appends them to `actions`, as QpAction. */
typedef struct QpControls {
    const char *how_to_play;          /* untranslated, as are the next four */
    const char *how_to_play_by_touch; /* NULL if `how_to_play` names no click and no key */
    const char *best_name, *par_name; /* for the ruleset's score */
    const char *par_name_with_health; /* in its place when the sides of a duel have health */
    const char *undo_milestone_name;
    float pitch; /* of the camera */
    QpHandStyle hand_style;
    bool is_duel; /* Its meters are two sides' headlines, each followed by its other numbers. */

    /* What the game has. Each flag names the members that are set with it, and only with it. */
    bool has_waypoints;      /* toggle_waypoint */
    bool has_default_card;   /* default_card */
    bool snaps_to_fit;       /* fits_at */
    bool has_piece_drag;     /* drop */
    bool has_step_keys;      /* take_step */
    bool has_preview;        /* preview */
    bool has_threats;        /* list_threatened */
    bool has_piece_cycle;    /* next_piece */
    bool has_objective_list; /* list_objectives */
    bool has_stances;        /* describe_stance */
    bool has_skills;         /* list_skills */
    bool collects_fallen;    /* hand_receiving */
    bool has_milestones;     /* count_milestones and undo_milestone_name */
    bool has_end_turn;       /* warn_of_end_turn and end_turn */

    /* Handles a click on a cell. If it acts, it sets the intent that follows the action. */
    QpChoice (*choose)(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions);

    /* Sets or removes a waypoint on a cell. Returns false, with nothing changed, if it cannot. */
    bool (*toggle_waypoint)(const QpState *state, QpIntent *intent, QpCell cell);

    /* Returns the card that a click on the board plays, even if none is picked; or -1. */
    int (*default_card)(const QpState *state, const QpIntent *intent);

    /*
     * Returns whether the picked card fits on a cell. The pointer snaps to a near cell that fits.
     */
    bool (*fits_at)(const QpState *state, const QpIntent *intent, QpCell cell);

    /* Handles the end of a drag on the board, on another cell than its start. */
    void (*drop)(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions);

    /* Handles a direction key. Those keys then neither fly the camera nor move the cursor. */
    void (*take_step)(const QpState *state, QpIntent *intent, int direction, GArray *actions);

    /*
     * Adds the QpMark that show an intent, and returns a sentence on what to do next. With
     * `is_touch` the sentence is for a phone: it is short, and names no click and no key.
     */
    char *(*present)(const QpState *state, const QpIntent *intent, bool is_touch, GArray *marks);

    /* Shows what a click on a cell would do, in the marks and the scene. Returns a text or NULL. */
    char *(*preview)(const QpState *state, const QpIntent *intent, QpCell cell, GArray *marks,
                     QpScene *scene);

    /* Returns each QpCell that the enemies of a side could strike in their next turn, row by row.
     */
    GArray *(*list_threatened)(const QpState *state, int side);

    /* Returns the piece that Tab selects after `piece`, or -1. */
    int (*next_piece)(const QpState *state, int piece);

    /*
     * Marks and describes the first step of a line of QpAction. `count` starts as 1, and is raised
     * if that step takes more actions.
     */
    char *(*show_hint)(const QpState *state, const GArray *line, GArray *marks, guint *count);

    char *(*describe_objective)(const QpState *state, int side);

    /* Appends a QpObjectiveLine for each objective, unless describe_objective() says it all. */
    void (*list_objectives)(const QpState *state, int side, GArray *lines);

    /* Returns a few words on how the computer plays a piece, or NULL. */
    const char *(*describe_stance)(const QpState *state, int piece);

    char *(*describe_result)(const QpState *state);

    /* Appends the QpMeter of a piece, or for -1 those of the match. */
    void (*list_meters)(const QpState *state, int piece, GArray *meters);

    /* These append QpOffer. list_hand() returns the hand's caption; any hand style needs it. */
    void (*list_skills)(const QpState *state, int piece, GArray *offers);
    char *(*list_hand)(const QpState *state, int side, GArray *offers);

    /* Returns the side whose hand a fallen piece goes to, or -1. */
    int (*hand_receiving)(const QpState *state, int piece);

    /*
     * Returns how many milestones, such as pushes, have been played. Undo to a milestone takes back
     * actions until this number falls.
     */
    int (*count_milestones)(const QpState *state);

    /* Marks and describes what ending the turn would leave unused. Returns NULL if nothing is. */
    char *(*warn_of_end_turn)(const QpState *state, bool is_touch, GArray *marks);
    QpAction end_turn;
} QpControls;

/* Appends the single action that results from a click, and returns QP_CHOICE_ACTS. */
static inline QpChoice qp_choose_action(GArray *actions, QpAction action)
{
    g_array_append_val(actions, action);
    return QP_CHOICE_ACTS;
}

/* These return empty arrays, which own the QpOffer, QpMeter and QpObjectiveLine put in them. */
GArray *qp_offers_new(void);
GArray *qp_meter_list_new(void);
GArray *qp_objective_lines_new(void);

/* Appends a meter with a copy of `name`. */
void qp_meter_list_add(GArray *meters, const char *name, QpMeter meter);

/* Among the available offers, these find one with `ref`, and the ref that follows it (or -1). */
bool qp_offers_have(const GArray *offers, int ref);
int qp_offers_next(const GArray *offers, int ref);
