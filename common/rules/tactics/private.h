/* What the files of the tactics table share. */
#pragma once

#include "rules/skills/engine.h"
#include "rules/tactics/tactics.h"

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
bool qp_tactics_start(QpState *state, GError **error);

/* combat.c */
void qp_tactics_damage(QpRun *run, int source, int victim, int amount, const char *const *cause);
void qp_tactics_fight(QpRun *run, int attacker, int defender);

/* effects.c */
extern const QpSkillHost qp_tactics_host;
int qp_tactics_free_piece(const QpState *state);
void qp_tactics_spawn(QpRun *run, int card, int side, QpCell at, bool is_token);
QpCell qp_tactics_free_cell_near(const QpState *state, QpCell centre);

/* turns.c */
void qp_tactics_begin_turn(QpRun *run);
void qp_tactics_end_turn(QpRun *run);
void qp_tactics_settle(QpRun *run);

/* describe.c */
void qp_tactics_describe_text(const QpState *state, GString *out);
void qp_tactics_describe_json(const QpState *state, JsonBuilder *builder);
