/* Actions written as a verb and its parts, such as "move 0,2 4,2". */
#pragma once

#include "rules/setup.h"

/*
 * A notation is an array of these by verb, ended by a NULL word. In `parts`, f is the cell `from`
 * and t the cell `to`; `ref` is a skill (s), a shape (h), a card (c), or a card or -1 (o).
 */
typedef struct {
    const char *word, *parts, *example;
} QpVerb;

bool qp_notation_parse(const QpVerb *verbs, const QpSetup *setup, const char *line, GArray *actions,
                       GError **error);
void qp_notation_format(const QpVerb *verbs, const QpSetup *setup, QpAction action, GString *out);
