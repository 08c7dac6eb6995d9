/* The command-line parsing and exit statuses that all three programs share. */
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

/*
 * Parses the options and removes them from `arguments`, or reports wrong usage and returns false.
 * --help and --version exit the program.
 */
bool qp_parse_options(GStrv *arguments, const char *operands, const char *summary,
                      const GOptionEntry *entries);

/* Returns the encoding that --encoding named, or NULL. */
const char *qp_encoding_option(void);

void qp_print_version(void);
