/*
 * Writes several files so that either all of them change or none does. It does not judge what may
 * be replaced: users' files go through formats/output.h, which does.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *path;
    GBytes *contents;
    bool makes_folders; /* Creates the folders on the way to it that are missing. */
} QpFileWrite;

/*
 * Writes each file under a temporary name, and renames them only when all are on disk. A replaced
 * file keeps its mode, and symbolic links to it. On failure `failed` gets the position of the
 * cause, and the new folders are removed again. Messages omit the path.
 */
bool qp_file_batch_write(const QpFileWrite *files, guint count, guint *failed, GError **error);
