/* Identifies a file by its contents, to decide what may replace it. */
#pragma once

#include <glib.h>

typedef enum {
    QP_FILE_OTHER,
    QP_FILE_EMPTY,
    QP_FILE_LEVEL,
    QP_FILE_LIBRARY,
    QP_FILE_CAMPAIGN,
    QP_FILE_PACK,
    QP_FILE_WEB_PAGE,
    QP_FILE_ZIPPED_PAGE,
    QP_FILE_SOKOBAN_LEVEL,
    QP_FILE_SOKOBAN_COLLECTION,
    QP_FILE_TILED_MAP,
    QP_FILE_PNG,
} QpFileKind;

/* A zip counts as a pack or a zipped page here, since Qipan writes no other kind. */
QpFileKind qp_file_kind_of_contents(GBytes *contents);

/* Returns QP_FILE_OTHER if the file cannot be read. */
QpFileKind qp_file_kind_of_path(const char *path);

/* Returns a translated phrase for use in a sentence, such as "a level". */
const char *qp_file_kind_name(QpFileKind kind);
