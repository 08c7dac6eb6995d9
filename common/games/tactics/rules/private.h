/* What the files of the tactics table share. */
#pragma once

#include "rules/skills/level-events.h"
#include "games/tactics/rules/tactics.h"

/* checks.c */
void qp_tactics_check(const QpLevel *level, const QpIndex *index, QpProblems *problems);

/* battle.c */
void qp_tactics_prepare(QpSetup *setup);
void qp_tactics_release(QpSetup *setup);

/* legality.c and listing.c */
QpCell qp_tactics_beyond(const QpState *state, QpAction push);
void qp_tactics_list_actions(const QpState *state, GArray *actions);

/* actions.c */
bool qp_tactics_apply(QpState *state, QpAction action, GArray *events, GError **error);
bool qp_tactics_start(QpState *state, GArray *events, GError **error);

/* The unit enters each free cell of a path, and stops if that kills or moves it. */
void qp_tactics_walk_along(QpRun *run, int unit, const GArray *path);

/* harm.c */
bool qp_tactics_has_entering_skill(const QpState *state, int unit);

/* moved-board.c */
QpAction qp_tactics_keep_path(const QpState *old, QpAction action, QpMotion motion,
                              const QpState *moved, QpAction twin);

/* combat.c */
void qp_tactics_damage(QpRun *run, int source, int victim, int amount, const char *const *cause);

/* The cause of the damage of a plain attack. It ends with NULL. */
extern const char *const qp_tactics_attack_tags[];

void qp_tactics_fight(QpRun *run, int attacker, int defender);

/* effects.c */
extern const QpSkillHost qp_tactics_host;
int qp_tactics_free_piece(const QpState *state);
void qp_tactics_spawn(QpRun *run, int card, QpCell at, QpFighter fighter);
QpCell qp_tactics_free_cell_near(const QpState *state, QpCell centre);

/* deeds.c */
void qp_tactics_bring_in(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target);
void qp_tactics_set_terrain(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target);
void qp_tactics_set_objective(QpRun *run, const QpRule *rule, const QpOccasion *occasion,
                              int target);
void qp_tactics_set_stance(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target);

/* aims.c */
GArray *qp_tactics_compile_aims(const QpSetup *setup);
bool qp_tactics_has_met(const QpState *state, const QpObjective *objective);

/* Who is still in the battle. */
typedef struct {
    bool *sides, *teams;
    int n_teams;
} QpMuster;

QpMuster qp_muster_take(const QpState *state);
void qp_muster_clear(QpMuster *self);
/* Whether the first side's team has a winning objective that is not lost for good. */
bool qp_tactics_may_yet_win(const QpState *state, const QpMuster *muster);

bool qp_aim_holds(const QpState *state, const QpAim *aim, const QpMuster *muster);
bool qp_tactics_has_withdrawn(const QpState *state, int side);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpMuster, qp_muster_clear)

/* turns.c */
void qp_tactics_fire_turn_start(QpRun *run);
void qp_tactics_begin_turn(QpRun *run);
void qp_tactics_end_turn(QpRun *run);

/* ending.c */
void qp_tactics_settle(QpRun *run);
bool qp_tactics_is_out_of_time(const QpState *state);

/* describe.c */
void qp_tactics_describe_text(const QpState *state, GString *out);
void qp_tactics_describe_json(const QpState *state, JsonBuilder *builder);
