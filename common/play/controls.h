/* How a person plays one game: a constant table, which the play view calls through. */
#pragma once

#include "render/face.h"
#include "render/scene.h"

typedef enum {
    QP_OFFER_NONE,
    QP_OFFER_SKILL,
    QP_OFFER_CARD,
} QpOfferKind;

/* A skill or a card that could be taken up. It owns what it points to. */
typedef struct {
    int ref;
    bool is_available;
    char *description;
    QpFace *face;      /* for a card */
    char *name, *note; /* for a skill */
} QpOffer;

/* A number in the panel. It owns its name. */
typedef struct {
    char *name;
    gint64 value;
    int max; /* 0 for a number without a bar */
    QpRgb colour;
    bool is_headline; /* about the whole game, and not about a piece */
} QpMeter;

/* One line of the list of objectives. It owns its words. */
typedef struct {
    char *text;
    enum {
        QP_OBJECTIVE_LINE_OPEN,
        QP_OBJECTIVE_LINE_MET,
        QP_OBJECTIVE_LINE_FAILED,
        QP_OBJECTIVE_LINE_HEADING
    } kind;
    int depth;
} QpObjectiveLine;

/* What the player has chosen so far on the way to an action. */
typedef struct {
    int piece;          /* or -1 */
    QpCell destination; /* or QP_NO_CELL, as is the next */
    QpCell target;
    QpOfferKind offer; /* what has been taken up, with its `ref` */
    int ref;
    bool has_bumped; /* A step in the direction `ref` was blocked. */
    QpWaypoints via; /* that the player has set for a move */
} QpIntent;

#define QP_NO_INTENT ((QpIntent){-1, QP_NO_CELL, QP_NO_CELL})

typedef enum {
    QP_CHOICE_CHANGED_INTENT,
    QP_CHOICE_ACTS,
    QP_CHOICE_LOOKS, /* brings the camera to the cell */
} QpChoice;

typedef enum {
    QP_HAND_NONE,
    QP_HAND_SELECTED, /* A card is selected, and then taken up with Place. */
    QP_HAND_DIRECT,   /* A click takes it up. */
    QP_HAND_TRAY,     /* The same for shapes, which the number keys take up too. */
} QpHandStyle;

/* Those that a comment marks with "?" are optional. Actions are appended to `actions`. */
typedef struct QpControls {
    const char *how_to_play;          /* untranslated, as are the next three */
    const char *best_name, *par_name; /* for the ruleset's score */
    const char *undo_milestone_name;
    float pitch; /* of the camera */
    QpHandStyle hand_style;

    /* What the game has. Each flag names the members that are set with it, and only with it. */
    bool has_waypoints;      /* toggle_waypoint */
    bool has_default_card;   /* default_card */
    bool snaps_to_fit;       /* fits_at */
    bool has_piece_drag;     /* drop */
    bool has_step_keys;      /* steer */
    bool has_preview;        /* preview */
    bool has_piece_cycle;    /* next_piece */
    bool has_objective_list; /* list_objectives */
    bool has_stances;        /* describe_stance */
    bool has_skills;         /* list_skills */
    bool collects_fallen;    /* hand_receiving */
    bool has_milestones;     /* count_milestones and undo_milestone_name */
    bool has_end_turn;       /* warn_of_end_turn and pass */

    /* A click on a cell. When it acts, it leaves the intent for afterwards. */
    QpChoice (*choose)(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions);

    /* ? Sets or removes a waypoint on a cell. Returns false, with nothing changed, if it cannot. */
    bool (*toggle_waypoint)(const QpState *state, QpIntent *intent, QpCell cell);

    /* ? The card that a click would play, or -1, where one need not be taken up first. */
    int (*default_card)(const QpState *state, const QpIntent *intent);

    /* ? Whether what is carried fits there. With this, it snaps to a near cell where it does. */
    bool (*fits_at)(const QpState *state, const QpIntent *intent, QpCell cell);

    /* ? The end of a drag on the board, at another cell than its start. */
    void (*drop)(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions);

    /* ? A direction key. With this, those keys neither fly nor move the cursor. */
    void (*steer)(const QpState *state, QpIntent *intent, int direction, GArray *actions);

    /* Adds the QpMark that show an intent, and returns a sentence on what to do next. */
    char *(*present)(const QpState *state, const QpIntent *intent, GArray *marks);

    /* ? Adds what a click on a cell would do, to the marks and the scene. May return a sentence. */
    char *(*preview)(const QpState *state, const QpIntent *intent, QpCell cell, GArray *marks,
                     QpScene *scene);

    /* ? The piece that Tab selects after `piece`, or -1. */
    int (*next_piece)(const QpState *state, int piece);

    /* Marks and names the first step of a line of play. `count` is 1, and gets its actions. */
    char *(*show_hint)(const QpState *state, const GArray *line, GArray *marks, guint *count);

    char *(*describe_objective)(const QpState *state, int side);

    /* ? Appends QpObjectiveLine, if there is more to them than the sentence above says. */
    void (*list_objectives)(const QpState *state, int side, GArray *lines);

    /* ? A few words on how the computer plays a piece, or NULL. */
    const char *(*describe_stance)(const QpState *state, int piece);

    char *(*describe_result)(const QpState *state);

    /* Appends the QpMeter of a piece, or for -1 those of the game. */
    void (*list_meters)(const QpState *state, int piece, GArray *meters);

    /* ? These append QpOffer. The second returns the hand's caption. */
    void (*list_skills)(const QpState *state, int piece, GArray *offers);
    char *(*list_hand)(const QpState *state, int side, GArray *offers);

    /* ? The side whose hand a fallen piece goes to, or -1. */
    int (*hand_receiving)(const QpState *state, int piece);

    /* ? A second kind of undo goes back until this has fallen. */
    int (*count_milestones)(const QpState *state);

    /* ? For a game whose turns are ended by `pass`: marks and names what it would waste, or NULL.
     */
    char *(*warn_of_end_turn)(const QpState *state, GArray *marks);
    QpAction pass;
} QpControls;

/* For a choice that is one action. */
static inline QpChoice qp_choose_action(GArray *actions, QpAction action)
{
    g_array_append_val(actions, action);
    return QP_CHOICE_ACTS;
}

/* These arrays own the QpOffer, QpMeter and QpObjectiveLine put in them. */
GArray *qp_offers_new(void);
GArray *qp_meter_list_new(void);
GArray *qp_objective_lines_new(void);

/* Copies the name. */
void qp_meter_list_add(GArray *meters, const char *name, QpMeter meter);

/* Of the available offers: whether one has `ref`, and the `ref` that follows it, or -1. */
bool qp_offers_have(const GArray *offers, int ref);
int qp_offers_next(const GArray *offers, int ref);
