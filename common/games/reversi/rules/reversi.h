/* Reversi, plain or as a duel of characters. docs/reversi.md has the rules. */
#pragma once

#include "rules/deck.h"
#include "games/reversi/rules/mailbox.h"
#include "rules/skills/query.h"

/* `to` is the cell, and `ref` a card, or -1 for a plain disc. */
enum {
    QP_REVERSI_PLACE,
    QP_REVERSI_CAST,
};

/* The setup's part. */
typedef struct {
    QpLattice lattice;
    GArray *open; /* int: every square that can hold a disc, row by row */
    QpDeckPlan decks[2];
    bool has_hp;
    bool has_bodies; /* Without cards or skills a disc needs none, and states stay small. */
    gsize duel_offset, holding_offsets[2];
} QpArena;

/* The state's part, after any bodies. */
typedef struct {
    int hp[2], discs[2];
    int has_cast; /* in this turn */
    guint8 squares[];
} QpDuel;

extern const QpRuleset qp_reversi_ruleset;

static inline const QpArena *qp_arena(const QpState *state)
{
    return state->setup->game;
}

static inline QpDuel *qp_duel(const QpState *state)
{
    return (QpDuel *)((char *)qp_state_data(state) + qp_arena(state)->duel_offset);
}

static inline QpHolding *qp_reversi_holding(const QpState *state, int side)
{
    return (QpHolding *)((char *)qp_state_data(state) + qp_arena(state)->holding_offsets[side]);
}

static inline bool qp_reversi_has_deck(const QpState *state, int side)
{
    return qp_setup_side(state->setup, side)->deck != NULL;
}

bool qp_reversi_allows(const QpState *state, QpAction action, GError **error);

/* Appends the legal actions for one card, or for -1. */
void qp_reversi_list_plays(const QpState *state, int card, GArray *actions);
