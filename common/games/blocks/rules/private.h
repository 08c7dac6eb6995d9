/* The functions of the Blocks ruleset, by file. rules/ruleset.h says what each must do. */
#pragma once

#include "games/blocks/rules/blocks.h"

/* checks.c */
void qp_blocks_check(const QpLevel *level, const QpIndex *index, QpProblems *problems);
void qp_blocks_inspect(const QpState *start, QpProblems *problems);

/* setup.c */
void qp_blocks_prepare(QpSetup *setup);
void qp_blocks_release(QpSetup *setup);

/* placing.c */
bool qp_blocks_start(QpState *state, GArray *events, GError **error);
bool qp_blocks_apply(QpState *state, QpAction action, GArray *events, GError **error);
void qp_blocks_list_actions(const QpState *state, GArray *actions);
