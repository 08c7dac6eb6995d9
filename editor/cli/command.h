/* The commands of `qipan`, and what they share. docs/cli.md is their contract. */
#pragma once

#include "base/options.h"
#include "model/problem.h"

#include <json-glib/json-glib.h>
#include <stdio.h>

/* `arguments` starts with the command's name, and may be changed. */
QpExitStatus qp_command_validate(GStrv *arguments);
QpExitStatus qp_command_play(GStrv *arguments);
QpExitStatus qp_command_convert(GStrv *arguments);
QpExitStatus qp_command_format(GStrv *arguments);
QpExitStatus qp_command_new(GStrv *arguments);

/* An option that was not given leaves `value` alone. A wrong one is reported as wrong usage. */
bool qp_read_number(const char *option, const char *text, guint64 min, guint64 *value);

void qp_print_problems(FILE *stream, const QpProblems *problems, const char *path);

void qp_print_write_error(const char *path, const GError *error);

/* Prints the finished object on one line. */
void qp_print_json(JsonBuilder *builder);
