/*
 * Files in memory that stand below a path, as a pack's entries stand below the pack. base/file.h
 * looks here first, and never on disk for such a path, so no ".." leads out of a mount.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct QpVfsMount QpVfsMount;

/*
 * Takes a table from what qp_vfs_normalize_path() gives to GBytes. Until it is freed, it hides any
 * older mount at that path.
 */
QpVfsMount *qp_vfs_mount(const char *path, GHashTable *files);
void qp_vfs_unmount(QpVfsMount *self);

/* The one spelling of a relative path, or NULL if it climbs out or is not UTF-8. */
char *qp_vfs_normalize_path(const char *relative);

typedef struct {
    GBytes *contents; /* or NULL if the mount has no such file */
    char *identity;   /* the same for every path to the file, and for no other mount */
    bool is_ascii;    /* for a missing file: whether its name below the mount is plain ASCII */
} QpVfsFile;

/* Whether a path is below a mount. `found` may be NULL. */
bool qp_vfs_look_up(const char *path, QpVfsFile *found);
void qp_vfs_file_clear(QpVfsFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpVfsMount, qp_vfs_unmount)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpVfsFile, qp_vfs_file_clear)
