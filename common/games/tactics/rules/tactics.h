/*
 * The rules of Tactics, in which sides take turns to move and attack with units. See
 * docs/tactics.md.
 */
#pragma once

#include "games/tactics/rules/skill-traits.h"
#include "rules/deck.h"
#include "rules/skills/query.h"
#include "rules/terrain.h"

/* The verbs. `from` is the cell of the unit that acts, and `to` is its target. */
typedef enum {
    QP_TACTICS_MOVE,
    QP_TACTICS_ATTACK,
    QP_TACTICS_PUSH,
    QP_TACTICS_END,
    QP_TACTICS_USE,   /* `ref` is a skill */
    QP_TACTICS_PLACE, /* `ref` is a unit card, and there is no `from` */
    QP_TACTICS_CAST,  /* `ref` is an action card, and there is no `from` */
} QpTacticsVerb;

/* What a unit has done in this turn. It may move once, and then act once. */
typedef enum {
    QP_PHASE_READY,
    QP_PHASE_MOVED,
    QP_PHASE_DONE,
} QpPhase;

/* What Tactics stores for each piece, besides its QpUnitState. */
typedef struct {
    QpPhase phase;
    int owner;    /* the side that it belongs to when it is not converted */
    int is_token; /* It was summoned or spawned, so it leaves no fallen card. */
    int is_dying; /* Its death skills are running. */
    QpStance stance;
    int post; /* a zone, for the stances that have one */
} QpTacticsUnit;

/* An objective or a part of one, with its references resolved. In an array, its parts follow it. */
typedef struct {
    QpObjectiveKind kind;
    int side;
    int unit;                  /* a piece, or -1 */
    const GArray *cells;       /* the QpCell of its zone or of the goals, row by row; or NULL */
    const QpObjective *record; /* NULL for the rout that a team has by default */
    QpObjectiveRole role;
    int n_descendants; /* how many of the following entries are its parts, at any depth */
} QpCompiledObjective;

/* What a state stores for each compiled objective. */
typedef struct {
    bool is_active;
    bool stays_met; /* It has `once`, and has been met. */
    bool has_lost;  /* It is a loss condition, and has taken effect. */
} QpObjectiveProgress;

/* What Tactics compiles for each side. */
typedef struct {
    const QpSide *record;
    QpDeckSetup deck;
    const GArray *deploy; /* QpCell, row by row; NULL for anywhere */
    gsize deck_state_offset;
} QpTacticsSide;

/* What Tactics adds to a setup. The offsets are into a state's data. */
typedef struct {
    const QpLevelAttributes *options;
    QpTacticsSide *sides;
    GArray *objectives; /* QpCompiledObjective, by side */
    gsize units_offset, energy_offset, objectives_offset, stalls_offset;
    QpSkillTraits traits;
    bool watches_zones; /* Some level event is triggered by entering a zone. */
} QpTacticsSetup;

extern const QpRuleset qp_tactics_ruleset;

static inline const QpTacticsSetup *qp_tactics_setup(const QpState *state)
{
    return state->setup->game;
}

static inline QpTacticsUnit *qp_tactics_unit(const QpState *state, int piece)
{
    return (QpTacticsUnit *)((char *)qp_state_data(state) + qp_tactics_setup(state)->units_offset) +
           piece;
}

static inline const QpCompiledObjective *qp_tactics_objectives_begin(const QpState *state)
{
    return (const QpCompiledObjective *)qp_tactics_setup(state)->objectives->data;
}

static inline const QpCompiledObjective *qp_tactics_objectives_end(const QpState *state)
{
    return qp_tactics_objectives_begin(state) + qp_tactics_setup(state)->objectives->len;
}

/* Returns the objective after this one and all its parts. */
static inline const QpCompiledObjective *
qp_objective_next_sibling(const QpCompiledObjective *objective)
{
    return objective + 1 + objective->n_descendants;
}

static inline QpObjectiveProgress *qp_objective_progress(const QpState *state,
                                                         const QpCompiledObjective *objective)
{
    return (QpObjectiveProgress *)((char *)qp_state_data(state) +
                                   qp_tactics_setup(state)->objectives_offset) +
           (objective - qp_tactics_objectives_begin(state));
}

/* Returns whether an objective is met, even if it is not active. */
bool qp_objective_is_met(const QpState *state, const QpCompiledObjective *objective);

/* Returns the energy that the side to play has left. */
static inline int *qp_tactics_energy(const QpState *state)
{
    return (int *)((char *)qp_state_data(state) + qp_tactics_setup(state)->energy_offset);
}

static inline QpDeckState *qp_tactics_deck_state(const QpState *state, int side)
{
    return (QpDeckState *)((char *)qp_state_data(state) +
                           qp_tactics_setup(state)->sides[side].deck_state_offset);
}

static inline const QpCard *qp_tactics_card(const QpState *state, int unit)
{
    return qp_setup_card(state->setup, state->pieces[unit].card);
}

/* Checks that an action is legal. Applying it can still fail, if skills trigger endlessly. */
bool qp_tactics_allows(const QpState *state, QpAction action, GError **error);

/* These check that a unit may act, a skill may be used or a card may be played, at some target. */
bool qp_tactics_may_act(const QpState *state, int unit, GError **error);
bool qp_tactics_may_use(const QpState *state, int unit, int skill, GError **error);
bool qp_tactics_may_play(const QpState *state, int card, GError **error);

/* These append the legal actions that use one skill of a unit, or that play one card. */
void qp_tactics_list_uses(const QpState *state, int unit, int skill, GArray *actions);
void qp_tactics_list_plays(const QpState *state, int card, GArray *actions);
