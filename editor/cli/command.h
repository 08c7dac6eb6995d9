/* The commands of `qipan`, and the helpers that they share. docs/cli.md specifies the commands. */
#pragma once

#include "base/options.h"
#include "rules/json.h"
#include "rules/setup.h"

#include <stdio.h>

/* Each runs one command. `arguments` starts with the command's name, and may be changed. */
QpExitStatus qp_command_validate(GStrv *arguments);
QpExitStatus qp_command_play(GStrv *arguments);
QpExitStatus qp_command_solve(GStrv *arguments);
QpExitStatus qp_command_simulate(GStrv *arguments);
QpExitStatus qp_command_convert(GStrv *arguments);
QpExitStatus qp_command_format(GStrv *arguments);
QpExitStatus qp_command_new(GStrv *arguments);
QpExitStatus qp_command_pack(GStrv *arguments);

/*
 * These parse the text of an option into `value`, which they leave alone if `text` is NULL. If the
 * text is invalid, they print a usage error and return false.
 */
bool qp_read_number(const char *option, const char *text, guint64 min, guint64 *value);

bool qp_read_keyword(const char *option, const char *text, const char *const *keywords, int *value);

/* The limit of each search, from --time or --nodes. */
typedef struct {
    double seconds;
    gint64 nodes; /* if not 0, it is the limit, and `seconds` is ignored */
} QpSearchLimit;

/* Reads the values of --time and --nodes, of which at most one may be given. */
bool qp_read_search_limit(const char *time, const char *nodes, QpSearchLimit *limit);

/*
 * Loads and compiles the level at `number` in a file, counting from 1. If it cannot be played,
 * prints the problems to standard error and returns NULL.
 */
QpSetup *qp_open_for_play(const char *path, guint64 number);

/* Replaces the progress line on standard error, if that is a terminal. NULL clears the line. */
void qp_show_progress(const char *text);

void qp_print_problems(FILE *stream, const QpProblems *problems, const char *path);

void qp_print_write_error(const char *path, const GError *error);

/* Adds a number rounded to four decimals, or null for NaN. */
void qp_json_add_decimal(json_t *object, const char *key, double value);

/* Prints an object on one line of standard output. */
void qp_print_json(const json_t *object);
