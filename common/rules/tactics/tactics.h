/* Tactics: sides take turns to move and attack with units. docs/tactics.md has the rules. */
#pragma once

#include "rules/state.h"

typedef enum {
    QP_TACTICS_MOVE,
    QP_TACTICS_ATTACK,
    QP_TACTICS_PUSH,
    QP_TACTICS_END,
} QpTacticsVerb;

typedef enum {
    QP_PHASE_READY,
    QP_PHASE_MOVED,
    QP_PHASE_DONE,
} QpPhase;

/* The state's data is one of these for each piece. */
typedef struct {
    int hp, mp;
    QpPhase phase;
} QpFighter;

extern const QpRuleset qp_tactics_ruleset;

static inline const QpFighter *qp_tactics_fighter(const QpState *state, int piece)
{
    return (const QpFighter *)qp_state_data(state) + piece;
}

/* Whether a piece is a unit that is still on the board. -1 is none. */
static inline bool qp_tactics_is_unit(const QpState *state, int piece)
{
    return piece >= 0 && state->pieces[piece].kind == QP_PIECE_UNIT &&
           qp_cell_is_set(state->pieces[piece].at);
}

static inline const QpCard *qp_tactics_card(const QpState *state, int unit)
{
    return qp_setup_card(state->setup, state->pieces[unit].card);
}
