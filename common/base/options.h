/* Command lines and exit statuses, alike in all three programs. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    QP_EXIT_SUCCESS = 0,
    QP_EXIT_BAD_INPUT = 1,
    QP_EXIT_USAGE = 2,
} QpExitStatus;

/* Prints the message and where to find help. */
QpExitStatus qp_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Takes the options out of `arguments`, or reports wrong usage. --help and --version exit. */
bool qp_parse_options(GStrv *arguments, const char *operands, const char *summary,
                      const GOptionEntry *entries);

/* The encoding of Sokoban text that --encoding named, or NULL. */
const char *qp_encoding_option(void);

void qp_print_version(void);
