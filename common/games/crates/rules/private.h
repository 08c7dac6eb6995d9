/* The functions of the Crates ruleset, by file. rules/ruleset.h says what each must do. */
#pragma once

#include "games/crates/rules/crates.h"

/* checks.c */
void qp_crates_check(const QpLevel *level, const QpIndex *index, QpProblems *problems);

/* lurd.c */
bool qp_crates_parse(const QpSetup *setup, const char *line, GArray *actions, GError **error);
bool qp_crates_line_continues(const char *line, int *depth);
void qp_crates_format(const QpSetup *setup, QpAction action, GString *out);
void qp_crates_rewrite(const QpVerb *verbs, const char *line, const QpRewrite *edit, GString *out);
