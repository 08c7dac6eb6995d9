/* The rules of Reversi, plain or as a duel with cards and HP. See docs/reversi.md. */
#pragma once

#include "games/reversi/rules/mailbox.h"
#include "rules/deck.h"
#include "rules/skills/query.h"

/* The verbs. `to` is the cell, and `ref` is a card, or -1 for a plain disc. */
enum {
    QP_REVERSI_PLACE,
    QP_REVERSI_CAST,
};

/* What Reversi adds to a setup. */
typedef struct {
    QpMailbox mailbox;
    GArray *open; /* int: every square that can hold a disc, row by row */
    QpDeckSetup decks[2];
    bool has_hp;
    bool has_unit_states; /* false without decks and skills, which keeps states small */
    gsize state_offset, deck_state_offsets[2];
} QpReversiSetup;

/* What Reversi stores in a state. It follows the unit states, if there are any. */
typedef struct {
    int hp[2], discs[2];
    int has_cast;     /* The side to play has cast a card in this turn. */
    guint8 squares[]; /* See mailbox.h. */
} QpReversiState;

extern const QpRuleset qp_reversi_ruleset;

static inline const QpReversiSetup *qp_reversi_setup(const QpState *state)
{
    return state->setup->game;
}

static inline QpReversiState *qp_reversi_state(const QpState *state)
{
    return (QpReversiState *)((char *)qp_state_data(state) + qp_reversi_setup(state)->state_offset);
}

static inline QpDeckState *qp_reversi_deck_state(const QpState *state, int side)
{
    return (QpDeckState *)((char *)qp_state_data(state) +
                           qp_reversi_setup(state)->deck_state_offsets[side]);
}

static inline bool qp_reversi_has_deck(const QpState *state, int side)
{
    return qp_setup_side(state->setup, side)->deck != NULL;
}

/* Checks that an action is legal. */
bool qp_reversi_allows(const QpState *state, QpAction action, GError **error);

/* Appends the legal actions that play one card, or a plain disc if `card` is -1. */
void qp_reversi_list_plays(const QpState *state, int card, GArray *actions);
