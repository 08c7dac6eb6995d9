/* What the files of the tactics table share. */
#pragma once

#include "games/tactics/rules/tactics.h"
#include "rules/skills/level-events.h"

/* checks.c */
void qp_tactics_check(const QpLevel *level, const QpIndex *index, QpProblems *problems);

/* battle.c */
void qp_tactics_prepare(QpSetup *setup);
void qp_tactics_release(QpSetup *setup);

/* legality.c and listing.c */
QpCell qp_tactics_push_destination(const QpState *state, QpAction push);
void qp_tactics_list_actions(const QpState *state, GArray *actions);

/* actions.c */
bool qp_tactics_apply(QpState *state, QpAction action, GArray *events, GError **error);
bool qp_tactics_start(QpState *state, GArray *events, GError **error);

/* The unit enters each free cell of a path, and stops if that kills or moves it. */
void qp_tactics_walk_along(QpSkillRunner *runner, int unit, const GArray *path);

/* harm.c */
bool qp_tactics_has_entering_skill(const QpState *state, int unit);

/* moved-board.c */
QpAction qp_tactics_keep_path(const QpState *old, QpAction action, QpTransform transform,
                              const QpState *moved, QpAction rewritten);

/* combat.c */
void qp_tactics_damage(QpSkillRunner *runner, int source, int victim, int amount,
                       const char *const *cause);

/* The cause of the damage of a plain attack. It ends with NULL. */
extern const char *const qp_tactics_attack_tags[];

void qp_tactics_fight(QpSkillRunner *runner, int attacker, int defender);

/* effects.c */
extern const QpEffectTable qp_tactics_effect_table;
int qp_tactics_unused_piece(const QpState *state);
void qp_tactics_spawn(QpSkillRunner *runner, int card, QpCell at, QpTacticsUnit tactics_unit);
QpCell qp_tactics_free_cell_near(const QpState *state, QpCell centre);

/* deeds.c */
void qp_tactics_spawn_reinforcements(QpSkillRunner *runner, const QpCompiledClause *compiled,
                                     const QpTriggerContext *context, int target);
void qp_tactics_set_terrain(QpSkillRunner *runner, const QpCompiledClause *compiled,
                            const QpTriggerContext *context, int target);
void qp_tactics_set_objective(QpSkillRunner *runner, const QpCompiledClause *compiled,
                              const QpTriggerContext *context, int target);
void qp_tactics_set_stance(QpSkillRunner *runner, const QpCompiledClause *compiled,
                           const QpTriggerContext *context, int target);

/* aims.c */
GArray *qp_tactics_compile_objectives(const QpSetup *setup);
bool qp_tactics_has_met(const QpState *state, const QpObjective *objective);

/* Who is still in the battle. */
typedef struct {
    bool *sides, *teams;
    int n_teams;
} QpSurvivors;

QpSurvivors qp_survivors_find(const QpState *state);
void qp_survivors_clear(QpSurvivors *self);
/* Whether the first side's team has a winning objective that is not lost for good. */
bool qp_tactics_can_still_win(const QpState *state, const QpSurvivors *survivors);

bool qp_objective_holds(const QpState *state, const QpCompiledObjective *objective,
                        const QpSurvivors *survivors);
bool qp_tactics_has_withdrawn(const QpState *state, int side);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpSurvivors, qp_survivors_clear)

/* turns.c */
void qp_tactics_fire_turn_start(QpSkillRunner *runner);
void qp_tactics_begin_turn(QpSkillRunner *runner);
void qp_tactics_end_turn(QpSkillRunner *runner);

/* ending.c */
void qp_tactics_resolve_endings(QpSkillRunner *runner);
bool qp_tactics_is_out_of_time(const QpState *state);

/* describe.c */
void qp_tactics_describe_text(const QpState *state, GString *out);
void qp_tactics_describe_json(const QpState *state, json_t *object);
