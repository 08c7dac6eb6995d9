/* Decides which reader a file goes to. Its content counts before its name. */
#pragma once

#include "model/problem.h"

typedef enum {
    QP_FORMAT_UNKNOWN,
    QP_FORMAT_LEVEL,     /* also a library, or XML that is too broken to tell */
    QP_FORMAT_TRUNCATED, /* XML that ends inside a name, so its root may be one of ours */
    QP_FORMAT_CAMPAIGN,
    QP_FORMAT_TILED_MAP,
    QP_FORMAT_SLC,
    QP_FORMAT_TEXT, /* Sokoban text, if it turns out to have a board */
} QpFormat;

QpFormat qp_format_detect(const char *path, GBytes *bytes);

/* What a file is that turned out to have no board: a broken level, or of an unknown format. */
QpFormat qp_format_without_boards(const char *path, GBytes *bytes);

/* Says that a file is of no format that we read, and names those that we do. */
void qp_problems_add_unknown_format(QpProblems *problems, const char *path, GBytes *bytes);
