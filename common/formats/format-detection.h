/* Decides which reader a file goes to, by its contents first and then by its name. */
#pragma once

#include "model/problem.h"

typedef enum {
    QP_FORMAT_UNKNOWN,
    QP_FORMAT_LEVEL,     /* also a library, or XML that is too broken to tell */
    QP_FORMAT_TRUNCATED, /* XML that ends inside a name, which may be that of one of our roots */
    QP_FORMAT_CAMPAIGN,
    QP_FORMAT_TILED_MAP,
    QP_FORMAT_WEB_PAGE, /* an exported page, or the web runtime */
    QP_FORMAT_SLC,
    QP_FORMAT_TEXT, /* Sokoban text, if it turns out to have a board */
} QpFormat;

QpFormat qp_format_detect(const char *path, GBytes *bytes);

/* Decides whether a file that has no Sokoban board is a broken level or of an unknown format. */
QpFormat qp_format_without_boards(const char *path, GBytes *bytes);

/* Reports that a file's format is unknown, and lists the formats that Qipan reads. */
void qp_problems_add_unknown_format(QpProblems *problems, const char *path, GBytes *bytes);
