/* What the files of the Reversi rules share. rules/ruleset.h describes the ruleset's functions. */
#pragma once

#include "games/reversi/rules/reversi.h"
#include "rules/skills/engine.h"

/* checks.c */
void qp_reversi_check(const QpLevel *level, const QpIndex *index, QpProblems *problems);
void qp_reversi_inspect(const QpState *start, QpProblems *problems);

/* legality.c */
bool qp_reversi_can_play(const QpState *state);
void qp_reversi_list_actions(const QpState *state, GArray *actions);

/* turns.c */
bool qp_reversi_start(QpState *state, GArray *events, GError **error);
bool qp_reversi_apply(QpState *state, QpAction action, GArray *events, GError **error);

/* discs.c */
extern const QpEffectTable qp_reversi_effect_table;

/* Sets a side's HP, including the copy that skills read. */
void qp_reversi_set_hp(QpState *state, int side, int hp);

/* Enters a new or flipped disc in the mailbox and its side's count, and resets its stats. */
void qp_reversi_register_disc(QpState *state, int disc);

/* Places a disc for the side to play, then fires skills, flips discs and deals damage. */
void qp_reversi_place(QpSkillRunner *runner, QpCell at, int card);
