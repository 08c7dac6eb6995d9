/* The commands of `qipan`, and what they share. docs/cli.md is their contract. */
#pragma once

#include "base/options.h"
#include "rules/json.h"
#include "rules/setup.h"

#include <stdio.h>

/* `arguments` starts with the command's name, and may be changed. */
QpExitStatus qp_command_validate(GStrv *arguments);
QpExitStatus qp_command_play(GStrv *arguments);
QpExitStatus qp_command_solve(GStrv *arguments);
QpExitStatus qp_command_simulate(GStrv *arguments);
QpExitStatus qp_command_convert(GStrv *arguments);
QpExitStatus qp_command_format(GStrv *arguments);
QpExitStatus qp_command_new(GStrv *arguments);
QpExitStatus qp_command_pack(GStrv *arguments);

/* An option that was not given leaves `value` alone. A wrong one is reported as wrong usage. */
bool qp_read_number(const char *option, const char *text, guint64 min, guint64 *value);

bool qp_read_keyword(const char *option, const char *text, const char *const *keywords, int *value);

/* The limit of each search, from --time or --nodes. */
typedef struct {
    double seconds;
    gint64 nodes; /* if not 0, it is the limit, and `seconds` is ignored */
} QpSearchLimit;

/* Reads the values of --time and --nodes, of which at most one may be given. */
bool qp_read_search_limit(const char *time, const char *nodes, QpSearchLimit *limit);

/* `number` counts from 1. NULL, after saying why on standard error, if it cannot be played. */
QpSetup *qp_open_for_play(const char *path, guint64 number);

/* Replaces the line of progress on standard error, if that is a terminal. NULL clears it. */
void qp_show_progress(const char *text);

void qp_print_problems(FILE *stream, const QpProblems *problems, const char *path);

void qp_print_write_error(const char *path, const GError *error);

/* Adds a number rounded to four decimals, or null for NaN. */
void qp_json_add_decimal(json_t *object, const char *key, double value);

/* Prints the finished object on one line. */
void qp_print_json(const json_t *object);
