/*
 * The skill engine fires triggers, tests conditions and applies effects. It knows no skill by name.
 * Each game supplies the effects that depend on its board, in a QpEffectTable.
 */
#pragma once

#include "rules/skills/query.h"

enum {
    QP_MAX_SKILL_DEPTH = 32, /* skills that trigger each other in one chain */
    QP_MAX_EFFECTS = 1000,   /* in one action */
};

typedef struct QpSkillRunner QpSkillRunner;

/* Applies one effect to the unit `target`, which is -1 for an effect such as <summon> or <draw>. */
typedef void (*QpEffectHandler)(QpSkillRunner *runner, const QpCompiledClause *compiled,
                                const QpTriggerContext *context, int target);

/*
 * A game's handlers by QpClauseKind, with NULL for an effect that does nothing there. The engine
 * itself handles <modify>, <grant>, <remove>, <say> and the <refresh> of reloads.
 */
typedef struct {
    QpEffectHandler handlers[QP_N_CLAUSE_KINDS];
} QpEffectTable;

/* What the engine keeps while it resolves one action. The caller sets the first three members. */
struct QpSkillRunner {
    QpState *state;
    const QpEffectTable *effect_table;
    GArray *events;  /* or NULL */
    GError *runaway; /* set when a limit is passed; nothing fires after that */

    /*
     * If not NULL, a skill that is fired directly affects only this unit of its area. Trials use
     * it.
     */
    const int *sole_target;
    int n_effects;
    int depth;
    struct {
        int piece, skill;
    } chain[QP_MAX_SKILL_DEPTH];
};

/*
 * Returns the skill whose effects are being applied, or -1 if there is none or it is a level event.
 */
static inline int qp_skill_runner_current_skill(const QpSkillRunner *runner)
{
    int skill = runner->depth > 0 ? runner->chain[runner->depth - 1].skill : -1;
    return skill < runner->state->setup->skills->n_skills ? skill : -1;
}

/*
 * Calls `work` to resolve an action, which is NULL for the start of the match. If skills pass a
 * limit, it restores the state and the events, sets `error` and returns false.
 */
bool qp_skills_run_action(QpSkillRunner runner,
                          void (*work)(QpSkillRunner *runner, const QpAction *action),
                          const QpAction *action, GError **error);

/*
 * Fires the skills that have a trigger: first those of `context.self`, then those of its terrain.
 */
void qp_skills_fire(QpSkillRunner *runner, QpTrigger trigger, QpTriggerContext context);

/* Applies an active skill around `context.centre`. The caller has already paid its costs. */
void qp_skills_use(QpSkillRunner *runner, int skill, QpTriggerContext context);

/* Applies the skill of an action card that the side to play aims at a cell. */
void qp_skills_cast(QpSkillRunner *runner, int card, QpCell at);

/*
 * Applies a level event's effects if its conditions hold, and returns whether they did. `subject`
 * is the piece that triggered it, or -1.
 */
bool qp_skills_run_level_event(QpSkillRunner *runner, int level_event, int subject);

/* Ends a unit's turn: fires its turn-end skills, counts down reloads, and expires statuses. */
void qp_skills_end_turn(QpSkillRunner *runner, int piece);

/*
 * Returns whether a slot's skill has reloaded, has uses left, and costs no more MP than its unit
 * has.
 */
bool qp_skill_slot_is_ready(const QpState *state, int piece, const QpSkillSlot *slot);

/* Pays the skill's MP, starts its reload and counts the use. */
void qp_skill_slot_spend(QpState *state, int piece, QpSkillSlot *slot);

/* Sorts piece numbers into the order in which their skills fire: by side, then row, then column. */
void qp_pieces_sort(const QpState *state, GArray *pieces);
