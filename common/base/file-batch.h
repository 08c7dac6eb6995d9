/*
 * Writes several files so that either all of them change or none does. This does not check what a
 * file replaces; users' files go through formats/output.h, which does.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *path;
    GBytes *contents;
    bool makes_folders; /* Creates any missing parent folders. */
} QpFileWrite;

/*
 * Writes each file under a temporary name, and renames them only when all are on disk. A replaced
 * file keeps its mode, and symbolic links to it still work. On failure, `failed` gets the index of
 * the file at fault, and any new folders are removed. Error messages omit the path.
 */
bool qp_file_batch_write(const QpFileWrite *files, guint count, guint *failed, GError **error);

/* Checks that a file could be written now, by making its temporary file and removing that again. */
bool qp_file_check_writable(const char *path, GError **error);
