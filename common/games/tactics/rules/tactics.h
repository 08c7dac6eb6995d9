/* Tactics: sides take turns to move and attack with units. docs/tactics.md has the rules. */
#pragma once

#include "rules/deck.h"
#include "rules/terrain.h"
#include "rules/skills/query.h"
#include "games/tactics/rules/skill-traits.h"

typedef enum {
    QP_TACTICS_MOVE,
    QP_TACTICS_ATTACK,
    QP_TACTICS_PUSH,
    QP_TACTICS_END,
    QP_TACTICS_USE,   /* `ref` is a skill */
    QP_TACTICS_PLACE, /* `ref` is a card, and there is no `from` */
    QP_TACTICS_CAST,  /* the same */
} QpTacticsVerb;

typedef enum {
    QP_PHASE_READY,
    QP_PHASE_MOVED,
    QP_PHASE_DONE,
} QpPhase;

/* What tactics keeps for each piece, beside its QpBody. */
typedef struct {
    QpPhase phase;
    int owner;    /* the side that it started on */
    int is_token; /* summoned, so it has no card to go back to a hand */
    int is_dying;
    QpStance stance;
    int post; /* a zone, for the stances that have one */
} QpFighter;

/* A side's objective or a part of one, with what it names looked up. Its own parts follow it. */
typedef struct {
    QpObjectiveKind kind;
    int side;
    int unit;                  /* a piece, or -1 */
    const GArray *cells;       /* the QpCell of its zone or of the goals, row by row; or NULL */
    const QpObjective *record; /* NULL for the rout that a side has by default */
    QpObjectiveRole role;
    int n_below; /* its parts, and theirs */
} QpAim;

/* What a state keeps for each aim. */
typedef struct {
    bool is_active;
    bool stays_met;
    bool has_lost; /* It is a loss condition, and has taken effect. */
} QpAimProgress;

typedef struct {
    const QpSide *record;
    QpDeckPlan deck;
    const GArray *deploy; /* QpCell, row by row; NULL for anywhere */
    gsize holding_offset;
} QpCamp;

/* The setup's part for tactics. */
typedef struct {
    const QpHeading *options;
    QpCamp *camps;
    GArray *aims; /* QpAim, by side */
    gsize fighters_offset, energy_offset, aims_offset, stalls_offset;
    QpTraits traits;
    bool watches_zones;
} QpBattle;

extern const QpRuleset qp_tactics_ruleset;

static inline const QpBattle *qp_battle(const QpState *state)
{
    return state->setup->game;
}

static inline QpFighter *qp_tactics_fighter(const QpState *state, int piece)
{
    return (QpFighter *)((char *)qp_state_data(state) + qp_battle(state)->fighters_offset) + piece;
}

static inline const QpAim *qp_tactics_first_aim(const QpState *state)
{
    return (const QpAim *)qp_battle(state)->aims->data;
}

static inline const QpAim *qp_tactics_end_of_aims(const QpState *state)
{
    return qp_tactics_first_aim(state) + qp_battle(state)->aims->len;
}

/* The next one that is not a part of this. */
static inline const QpAim *qp_aim_next(const QpAim *aim)
{
    return aim + 1 + aim->n_below;
}

static inline QpAimProgress *qp_aim_progress(const QpState *state, const QpAim *aim)
{
    return (QpAimProgress *)((char *)qp_state_data(state) + qp_battle(state)->aims_offset) +
           (aim - qp_tactics_first_aim(state));
}

/* Whether it is active or not. */
bool qp_aim_is_met(const QpState *state, const QpAim *aim);

/* What the side to play has left. */
static inline int *qp_tactics_energy(const QpState *state)
{
    return (int *)((char *)qp_state_data(state) + qp_battle(state)->energy_offset);
}

static inline QpHolding *qp_tactics_holding(const QpState *state, int side)
{
    return (QpHolding *)((char *)qp_state_data(state) +
                         qp_battle(state)->camps[side].holding_offset);
}

static inline const QpCard *qp_tactics_card(const QpState *state, int unit)
{
    return qp_setup_card(state->setup, state->pieces[unit].card);
}

/* Whether an action is legal. It could still be refused, if its skills never end. */
bool qp_tactics_allows(const QpState *state, QpAction action, GError **error);

/* The parts of that which do not depend on a target. */
bool qp_tactics_may_act(const QpState *state, int unit, GError **error);
bool qp_tactics_may_use(const QpState *state, int unit, int skill, GError **error);
bool qp_tactics_may_play(const QpState *state, int card, GError **error);

/* Appends the legal actions that use one skill of a unit, or play one card. */
void qp_tactics_list_uses(const QpState *state, int unit, int skill, GArray *actions);
void qp_tactics_list_plays(const QpState *state, int card, GArray *actions);
