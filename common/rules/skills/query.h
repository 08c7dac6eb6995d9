/*
 * Evaluates the stats, amounts and conditions that skills refer to. Nothing here changes a piece.
 */
#pragma once

#include "rules/skills/unit-state.h"

/* The circumstances in which a skill is tried. */
typedef struct {
    int self, other;          /* the skill's unit, and the other one involved; or -1 */
    int side;                 /* for which the skill acts */
    QpCell origin;            /* where `self` stands or fell; for a card, the aimed cell */
    QpCell centre;            /* of the skill's area */
    int *damage;              /* the damage that is being dealt, which skills may change; or NULL */
    const char *const *cause; /* the tags of the strike or skill that led here, or NULL */
    const QpCompiledSkill *skill; /* set by the engine */
} QpTriggerContext;

/* Returns the context for a skill of the piece `self`, centred on its cell. */
static inline QpTriggerContext qp_trigger_context_of(const QpState *state, int self, int other)
{
    const QpPiece *piece = &state->pieces[self];
    return (QpTriggerContext){self, other, piece->side, piece->at, piece->at};
}

/*
 * Returns a unit's stat with all always-on skills applied, including auras. It is never negative.
 */
int qp_stat(const QpState *state, int piece, QpStat stat);

/* Returns a clause's amount plus its percentage of a stat. `target` is the affected unit, or -1. */
int qp_clause_evaluate_amount(const QpState *state, const QpCompiledClause *compiled,
                              const QpTriggerContext *context, int target);

/*
 * Returns whether all conditions among a clause's children hold. If `random` is NULL, every
 * <chance> fails.
 */
bool qp_clause_conditions_hold(const QpState *state, QpRandom *random,
                               const QpCompiledClause *compiled, const QpTriggerContext *context,
                               int target);

/* Returns whether a piece is a unit in the skill's area, of a side that the skill affects. */
bool qp_trigger_context_covers(const QpState *state, const QpTriggerContext *context, int piece);

/* Checks that a cell holds what the skill's `aim` asks for. It does not check the range. */
bool qp_skill_may_aim(const QpState *state, int skill, QpCell at, GError **error);
