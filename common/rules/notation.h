/*
 * The notation in which an action is a verb and its arguments, such as "move 0,2 4,2". A ruleset
 * that lists its `verbs` can use these functions as its `parse`, `format` and `rewrite`.
 */
#pragma once

#include "rules/setup.h"

bool qp_notation_parse(const QpSetup *setup, const char *line, GArray *actions, GError **error);
void qp_notation_format(const QpSetup *setup, QpAction action, GString *out);
void qp_notation_rewrite(const QpVerb *verbs, const char *line, const QpRewrite *edit,
                         GString *out);
