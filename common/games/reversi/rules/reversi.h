/* Reversi, plain or as a duel of characters. docs/reversi.md has the rules. */
#pragma once

#include "games/reversi/rules/mailbox.h"
#include "rules/deck.h"
#include "rules/skills/query.h"

/* `to` is the cell, and `ref` a card, or -1 for a plain disc. */
enum {
    QP_REVERSI_PLACE,
    QP_REVERSI_CAST,
};

/* The setup's part. */
typedef struct {
    QpMailbox mailbox;
    GArray *open; /* int: every square that can hold a disc, row by row */
    QpDeckSetup decks[2];
    bool has_hp;
    bool has_unit_states; /* Without cards or skills a disc needs none, and states stay small. */
    gsize state_offset, deck_state_offsets[2];
} QpReversiSetup;

/* The state's part, after any bodies. */
typedef struct {
    int hp[2], discs[2];
    int has_cast; /* in this turn */
    guint8 squares[];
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

bool qp_reversi_allows(const QpState *state, QpAction action, GError **error);

/* Appends the legal actions for one card, or for -1. */
void qp_reversi_list_plays(const QpState *state, int card, GArray *actions);
