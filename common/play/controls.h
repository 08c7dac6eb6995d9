/* How a person plays one game: a constant table, which the play view calls through. */
#pragma once

#include "render/art/face.h"
#include "render/marks.h"
#include "rules/state.h"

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
    int most; /* 0 for a number without a bar */
    QpRgb colour;
    bool is_headline; /* about the whole game, and not about a piece */
} QpMeter;

/* What the player has chosen so far on the way to an action. */
typedef struct {
    int piece;          /* or -1 */
    QpCell destination; /* or QP_NO_CELL, as is the next */
    QpCell target;
    QpOfferKind offer; /* what has been taken up, with its `ref` */
    int ref;
} QpIntent;

#define QP_NO_INTENT ((QpIntent){-1, QP_NO_CELL, QP_NO_CELL})

typedef enum {
    QP_CHOICE_CHANGED_INTENT,
    QP_CHOICE_ACTS,
    QP_CHOICE_LOOKS, /* brings the camera to the cell */
} QpChoice;

typedef struct {
    const char *rules;
    const char *how_to_play; /* untranslated */

    /* Takes a click on a cell. When it acts, it fills in `action` and the intent for afterwards. */
    QpChoice (*choose)(const QpState *state, QpIntent *intent, QpCell cell, QpAction *action);

    /* Adds the QpMark that show an intent, and returns a sentence on what to do next. */
    char *(*present)(const QpState *state, const QpIntent *intent, GArray *marks);

    /* The piece that Tab selects after `piece`, or -1. */
    int (*next_piece)(const QpState *state, int piece);

    /* For the side to play, with the round. */
    char *(*describe_objective)(const QpState *state);

    /* Appends the QpMeter of a piece, or for -1 those of the game. */
    void (*list_meters)(const QpState *state, int piece, GArray *meters);

    /* These append QpOffer, and are optional. The second returns the hand's caption. */
    void (*list_skills)(const QpState *state, int piece, GArray *offers);
    char *(*list_hand)(const QpState *state, int side, GArray *offers);
    bool (*deals_cards)(const QpState *state);

    /* The side whose hand a fallen piece goes to, or -1. Optional. */
    int (*heir_of)(const QpState *state, int piece);

    /* For a game whose turns are ended by `pass`: marks and names what it would waste, or NULL. */
    char *(*warn_of_pass)(const QpState *state, GArray *marks);
    QpAction pass;
} QpControls;

/* Every ruleset has its controls. */
const QpControls *qp_controls_for(const QpRuleset *ruleset);

/* These arrays own the QpOffer and QpMeter put in them. */
GArray *qp_offers_new(void);
GArray *qp_meter_list_new(void);

/* Copies the name. */
void qp_meter_list_add(GArray *meters, const char *name, QpMeter meter);

/* Of the available offers: whether one has `ref`, and the `ref` that follows it, or -1. */
bool qp_offers_have(const GArray *offers, int ref);
int qp_offers_next(const GArray *offers, int ref);
