/* How a person plays one game: a constant table, which the play view calls through. */
#pragma once

#include "render/marks.h"
#include "rules/state.h"

typedef enum {
    QP_OFFER_NONE,
    QP_OFFER_SKILL,
    QP_OFFER_CARD,
} QpOfferKind;

/* A button in the tray. It owns its strings. */
typedef struct {
    int ref;
    int card; /* to draw, or -1 */
    char *name, *note, *description;
    bool is_available, is_chosen, is_fallen;
} QpOffer;

/* What the player has chosen so far on the way to an action. */
typedef struct {
    int piece;          /* or -1 */
    QpCell destination; /* or QP_NO_CELL, as is the next */
    QpCell target;
    QpOfferKind offer; /* what has been taken from the tray, with its `ref` */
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
    void (*describe_piece)(const QpState *state, int piece, char **title, char **stats);

    /* Whether a game that starts like this needs a tray at all. */
    bool (*uses_tray)(const QpState *state);

    /* Appends the QpOffer of one kind that the side `viewer` may see, and returns their caption. */
    char *(*list_offers)(const QpState *state, const QpIntent *intent, QpOfferKind kind, int viewer,
                         GArray *offers);

    QpAction pass;
} QpControls;

/* Every ruleset has its controls. */
const QpControls *qp_controls_for(const QpRuleset *ruleset);

/* A GArray that owns the QpOffer put in it. */
GArray *qp_offers_new(void);

/* Of the available offers: whether one has `ref`, and the `ref` that follows it, or -1. */
bool qp_offers_have(const GArray *offers, int ref);
int qp_offers_next(const GArray *offers, int ref);
