/* What the files of the Tactics rules share. rules/ruleset.h describes the ruleset's functions. */
#pragma once

#include "games/tactics/rules/tactics.h"
#include "rules/skills/level-events.h"

/* checks.c */
void qp_tactics_check(const QpLevel *level, const QpIndex *index, QpProblems *problems);

/* setup.c */
void qp_tactics_prepare(QpSetup *setup);
void qp_tactics_release(QpSetup *setup);

/* legality.c and legal-actions.c */
QpCell qp_tactics_push_destination(const QpState *state, QpAction push);
void qp_tactics_list_actions(const QpState *state, GArray *actions);

/* actions.c */
bool qp_tactics_apply(QpState *state, QpAction action, GArray *events, GError **error);
bool qp_tactics_start(QpState *state, GArray *events, GError **error);

/* Walks a unit along a path, firing skills on each free cell. It stops if they kill or move it. */
void qp_tactics_walk_along(QpSkillRunner *runner, int unit, const GArray *path);

/* harm.c */
bool qp_tactics_has_entering_skill(const QpState *state, int unit);

/* transform-move.c */
QpAction qp_tactics_keep_path(const QpState *old, QpAction action, QpTransform transform,
                              const QpState *moved, QpAction rewritten);

/* combat.c */
void qp_tactics_damage(QpSkillRunner *runner, int source, int victim, int amount,
                       const char *const *cause);

/* The tags that an ordinary attack passes as its `cause`, NULL-terminated. */
extern const char *const qp_tactics_attack_tags[];

/* Resolves an attack: the attacker's strikes and the defender's counter. */
void qp_tactics_fight(QpSkillRunner *runner, int attacker, int defender);

/* skill-effects.c */
extern const QpEffectTable qp_tactics_effect_table;

/* Returns the piece number for a new unit, or -1 if the state is full. */
int qp_tactics_unused_piece(const QpState *state);

/* Puts a new unit on the board. Does nothing if `at` is QP_NO_CELL or the state is full. */
void qp_tactics_spawn(QpSkillRunner *runner, int card, QpCell at, QpTacticsUnit tactics_unit);

/* Returns the nearest free cell within two steps of `centre`, or QP_NO_CELL. */
QpCell qp_tactics_free_cell_near(const QpState *state, QpCell centre);

/* level-event-effects.c */
void qp_tactics_spawn_reinforcements(QpSkillRunner *runner, const QpCompiledClause *compiled,
                                     const QpTriggerContext *context, int target);
void qp_tactics_set_terrain(QpSkillRunner *runner, const QpCompiledClause *compiled,
                            const QpTriggerContext *context, int target);
void qp_tactics_set_objective(QpSkillRunner *runner, const QpCompiledClause *compiled,
                              const QpTriggerContext *context, int target);
void qp_tactics_set_stance(QpSkillRunner *runner, const QpCompiledClause *compiled,
                           const QpTriggerContext *context, int target);

/* objectives.c */
GArray *qp_tactics_compile_objectives(const QpSetup *setup);
bool qp_tactics_has_met(const QpState *state, const QpObjective *objective);

/* The sides and teams that still have a unit, or a unit card to play, and have not withdrawn. */
typedef struct {
    bool *sides, *teams; /* by side; a team is counted under its first side */
    int n_teams;
} QpSurvivors;

QpSurvivors qp_survivors_find(const QpState *state);
void qp_survivors_clear(QpSurvivors *self);

/* Returns whether the first side's team has a winning objective that can still be met. */
bool qp_tactics_can_still_win(const QpState *state, const QpSurvivors *survivors);

/* Like qp_objective_is_met(), for a caller that already has the survivors. */
bool qp_objective_holds(const QpState *state, const QpCompiledObjective *objective,
                        const QpSurvivors *survivors);

/* Returns whether a side other than the first has left the match by meeting a loss condition. */
bool qp_tactics_has_withdrawn(const QpState *state, int side);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpSurvivors, qp_survivors_clear)

/* turns.c */
void qp_tactics_fire_turn_start(QpSkillRunner *runner);
void qp_tactics_begin_turn(QpSkillRunner *runner);

/* Ends the turn, and begins that of the next side that is still in the match. */
void qp_tactics_end_turn(QpSkillRunner *runner);

/* ending.c */
void qp_tactics_resolve_endings(QpSkillRunner *runner);

/* Returns whether the level's last round is over. */
bool qp_tactics_is_out_of_time(const QpState *state);

/* describe.c */
void qp_tactics_describe_text(const QpState *state, GString *out);
void qp_tactics_describe_json(const QpState *state, json_t *object);
