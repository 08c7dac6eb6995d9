/* Stats, amounts and conditions: all that a skill can ask about a state. */
#pragma once

#include "rules/skills/unit-state.h"

/* The moment at which a skill is tried. */
typedef struct {
    int self, other; /* pieces, or -1 */
    int side;
    QpCell origin;            /* where `self` stands or fell, or else the aimed cell */
    QpCell centre;            /* of the area; set by the engine unless the skill is aimed */
    int *damage;              /* or NULL */
    const char *const *cause; /* the tags of the strike or skill behind it, or NULL */
    const QpCompiledSkill *skill;
} QpTriggerContext;

static inline QpTriggerContext qp_trigger_context_of(const QpState *state, int self, int other)
{
    const QpPiece *piece = &state->pieces[self];
    return (QpTriggerContext){self, other, piece->side, piece->at, piece->at};
}

/* A kept stat with every skill that is always on applied. Never negative. */
int qp_stat(const QpState *state, int piece, QpStat stat);

/* `target` is the unit that an effect is at, or -1. */
int qp_clause_evaluate_amount(const QpState *state, const QpCompiledClause *compiled,
                              const QpTriggerContext *context, int target);

/* Whether all the conditions among a rule's children hold. Without `random`, chance fails. */
bool qp_clause_conditions_hold(const QpState *state, QpRandom *random,
                               const QpCompiledClause *compiled, const QpTriggerContext *context,
                               int target);

/* Whether a unit is in the occasion's area, and of a side that its skill affects. */
bool qp_trigger_context_covers(const QpState *state, const QpTriggerContext *context, int piece);

/* Whether the side to play may aim an active skill at a cell, as far as its `aim` goes. */
bool qp_skill_may_aim(const QpState *state, int skill, QpCell at, GError **error);
