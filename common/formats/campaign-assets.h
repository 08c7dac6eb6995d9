/* The files that a game uses: its list, levels, libraries and art, found by following its paths. */
#pragma once

#include "formats/collection.h"
#include "formats/output.h"

typedef struct {
    char *path;
    bool is_art;
    bool is_outside;  /* of the game's folder, once links are followed */
    GBytes *contents; /* or NULL, and then `error` says why */
    GError *error;
    QpLevel *level; /* NULL for art, and for a file that is refused */
    char *new_name; /* The caller sets this to where the file goes, or leaves NULL to omit it. */
} QpGameFile;

typedef struct {
    GPtrArray *list; /* QpGameFile: game.xml, and then the others as they were first named */
    GHashTable *by_identity;
} QpGameFiles;

/* A file that is named by an absolute path is not followed. */
QpGameFiles *qp_game_files_find(const char *game);
void qp_game_files_free(QpGameFiles *self);

/* Whether the game uses this level or library, by whatever path. */
bool qp_game_files_has(const QpGameFiles *self, const char *path);

/* Counts every file that a game uses as an input, even if only one of its levels is read. */
void qp_game_files_protect(const QpCollection *source, QpOutput *output);

/* A copy of a file's level in which each path leads to the `new_name` of its target. */
QpLevel *qp_game_files_relocate(const QpGameFiles *self, const QpGameFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpGameFiles, qp_game_files_free)
