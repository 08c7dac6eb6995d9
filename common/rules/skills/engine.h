/* Runs skills. It knows none of them by name, and leaves what depends on the game to a host. */
#pragma once

#include "rules/skills/query.h"

enum {
    QP_MAX_SKILL_DEPTH = 32,
    QP_MAX_EFFECTS = 1000,
};

typedef struct QpSkillRunner QpSkillRunner;

/* `target` is -1 for an effect that is at no unit, such as summon or draw. */
typedef void (*QpEffectHandler)(QpSkillRunner *runner, const QpCompiledClause *compiled,
                                const QpTriggerContext *context, int target);

/* By QpClauseKind. The engine does modify, grant, remove, reloads and say itself. */
typedef struct {
    QpEffectHandler handlers[QP_N_CLAUSE_KINDS];
} QpEffectTable;

/* The working of one action. Once `runaway` is set, nothing more fires. */
struct QpSkillRunner {
    QpState *state;
    const QpEffectTable *effect_table;
    GArray *events;
    GError *runaway;
    const int *sole_target; /* For trials: the area of a skill that is fired holds no other unit. */
    int n_effects;
    int depth;
    struct {
        int piece, skill;
    } chain[QP_MAX_SKILL_DEPTH];
};

/* The skill whose effects are being carried out, or -1. */
static inline int qp_skill_runner_current_skill(const QpSkillRunner *runner)
{
    int skill = runner->depth > 0 ? runner->chain[runner->depth - 1].skill : -1;
    return skill < runner->state->setup->skills->n_skills ? skill : -1;
}

/* Does the work of an action, or of the start for NULL. Skills that never end leave no trace. */
bool qp_skills_run_action(QpSkillRunner runner,
                          void (*work)(QpSkillRunner *runner, const QpAction *action),
                          const QpAction *action, GError **error);

/* Fires the skills of the occasion's own unit, then those of the ground under it. */
void qp_skills_fire(QpSkillRunner *runner, QpTrigger trigger, QpTriggerContext context);

/* Carries out an active skill at the occasion's centre. The caller has paid for it. */
void qp_skills_use(QpSkillRunner *runner, int skill, QpTriggerContext context);

/* The same for an action card of the side to play. */
void qp_skills_cast(QpSkillRunner *runner, int card, QpCell at);

/* Carries out a cue, if its conditions hold for the piece that set it off, which may be -1. */
bool qp_skills_run_level_event(QpSkillRunner *runner, int level_event, int subject);

/* Turn-end skills, then reloads, then statuses. */
void qp_skills_end_turn(QpSkillRunner *runner, int piece);

/* Whether a unit could fire or use the skill in a slot now, as far as its costs go. */
bool qp_skill_slot_is_ready(const QpState *state, int piece, const QpSkillSlot *slot);
void qp_skill_slot_spend(QpState *state, int piece, QpSkillSlot *slot);

/* Sorts a GArray of pieces into the order in which their triggers run: side, row, column. */
void qp_pieces_sort(const QpState *state, GArray *pieces);
