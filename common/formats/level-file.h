/* Reads and writes level files, as docs/format.md describes them. */
#pragma once

#include "model/level.h"
#include "model/problem.h"

/* Parses a level or a library. Returns NULL if it is refused, and adds the causes to `problems`. */
QpLevel *qp_level_read(GBytes *bytes, QpProblems *problems);

/*
 * These also load the libraries that the level includes. Problems with those are kept in the level.
 */
QpLevel *qp_level_read_at(GBytes *bytes, const char *path, QpProblems *problems);
QpLevel *qp_level_load(const char *path, QpProblems *problems);

/*
 * Supplies contents in place of files on disk. `read` returns NULL for a file that it does not
 * have.
 */
typedef struct {
    GBytes *(*read)(const char *path, gconstpointer data);
    gconstpointer data;
} QpFileOverlay;

/* Loads the included libraries again, for a level that came from `path`. `overlay` may be NULL. */
void qp_level_link(QpLevel *level, const char *path, const QpFileOverlay *overlay);

/*
 * Loads a built-in level (see formats/builtin.h). Its includes are replaced by their definitions,
 * so that it can be saved anywhere. Its texts are only in the user's language, so that they can be
 * edited.
 */
QpLevel *qp_level_load_builtin(const char *path);

/*
 * Returns a copy for the folder `to` of a level in the folder `from`, with its relative paths
 * adjusted.
 */
QpLevel *qp_level_rebased(const QpLevel *level, const char *from, const char *to);

/* Returns the level as canonical XML. */
GBytes *qp_level_write(const QpLevel *level);

/* Saves a draft, with no check on what it replaces. Users' files go through formats/output.h. */
bool qp_level_save(const QpLevel *level, const char *path, GError **error);

/* Returns whether a file's contents are a level, a library or a game.xml. */
bool qp_file_is_qipan_xml(GBytes *bytes);
