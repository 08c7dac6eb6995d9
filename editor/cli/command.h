/* The commands of `qipan`, and what they share. docs/cli.md is their contract. */
#pragma once

#include "model/problem.h"

#include <json-glib/json-glib.h>
#include <stdio.h>

typedef enum {
    QP_EXIT_SUCCESS = 0,
    QP_EXIT_BAD_INPUT = 1,
    QP_EXIT_USAGE = 2,
} QpExitStatus;

/* `arguments` starts with the command's name, and may be changed. */
QpExitStatus qp_command_validate(GStrv *arguments);
QpExitStatus qp_command_play(GStrv *arguments);

/* Prints the message and where to find help. */
QpExitStatus qp_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Takes the options out of `arguments`, or reports wrong usage. --help exits. */
bool qp_parse_options(GStrv *arguments, const char *operands, const char *summary,
                      const GOptionEntry *entries);

void qp_print_problems(FILE *stream, const QpProblems *problems, const char *path);

/* Prints the finished object on one line. */
void qp_print_json(JsonBuilder *builder);
