/* Level files, as docs/format.md describes them. */
#pragma once

#include "model/level.h"
#include "model/problem.h"

/* These return NULL, with the causes in `problems`, for a file that is refused. */
QpLevel *qp_level_read(GBytes *bytes, QpProblems *problems);

/* These also bring in the libraries that it includes. Their faults are kept in the level. */
QpLevel *qp_level_read_at(GBytes *bytes, const char *path, QpProblems *problems);
QpLevel *qp_level_load(const char *path, QpProblems *problems);

/* Stands in for files on disk. `read` returns NULL for a file that it does not have. */
typedef struct {
    GBytes *(*read)(const char *path, gconstpointer data);
    gconstpointer data;
} QpFileOverlay;

/* Reads those libraries again, for a level that came from `path`. `overlay` may be NULL. */
void qp_level_link(QpLevel *level, const char *path, const QpFileOverlay *overlay);

/*
 * A level that is compiled into the program, by its resource path. Its includes are
 * replaced by their definitions, so that it can be saved anywhere, and its texts are in the
 * user's language alone, so that they can be edited.
 */
QpLevel *qp_level_load_builtin(const char *path);

/* A copy whose paths, which are relative to one folder, lead to the same files from another. */
QpLevel *qp_level_rebased(const QpLevel *level, const char *from, const char *to);

/* The canonical bytes. */
GBytes *qp_level_write(const QpLevel *level);

/* For drafts. It checks nothing, so users' files go through formats/output.h instead. */
bool qp_level_save(const QpLevel *level, const char *path, GError **error);

/* Whether a file's root is one of ours, judging by content alone. */
bool qp_file_is_qipan_xml(GBytes *bytes);
