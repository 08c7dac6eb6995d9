/*
 * A virtual file system, which makes files in memory appear under a path. A pack is mounted at its
 * own path. base/file.h never looks on disk for a path under a mount, so ".." cannot lead out of
 * one.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct QpVfsMount QpVfsMount;

/*
 * Mounts a table that maps normalised paths to GBytes, and takes ownership of it. The mount hides
 * any older one at the same path until it is unmounted.
 */
QpVfsMount *qp_vfs_mount(const char *path, GHashTable *files);
void qp_vfs_unmount(QpVfsMount *self);

/*
 * Returns the canonical form of a relative path, or NULL if it leads above its root or is not
 * UTF-8.
 */
char *qp_vfs_normalize_path(const char *relative);

typedef struct {
    GBytes *contents; /* or NULL if the mount has no such file */
    char *identity;   /* the same for every path to the file, and for no other mount */
    bool is_ascii;    /* for a missing file: whether its name below the mount is plain ASCII */
} QpVfsFile;

/* Returns whether a path is under a mount, and if so fills in `found`, which may be NULL. */
bool qp_vfs_look_up(const char *path, QpVfsFile *found);
void qp_vfs_file_clear(QpVfsFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpVfsMount, qp_vfs_unmount)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpVfsFile, qp_vfs_file_clear)
