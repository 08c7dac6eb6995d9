/*
 * Reads, replaces and compares whole files, and works with their paths. Error messages omit the
 * path.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

GBytes *qp_file_read(const char *path, GError **error);
GBytes *qp_file_read_start(const char *path); /* its first few KiB, or NULL */
GBytes *qp_file_read_stream(FILE *stream, GError **error);

/*
 * Reads with stdio, ignoring mounted packs and the read log. The native platform reads with this.
 */
GBytes *qp_file_read_from_disk(const char *path, GError **error);

/* Sets `error` from errno, and returns false. */
bool qp_file_fail_with_errno(GError **error);

/* Fails if `size` exceeds the limit for one file. */
bool qp_file_check_size(guint64 size, GError **error);

/*
 * Starts to log the files that qp_file_read() reads, so that a command can refuse to overwrite its
 * own input. Call this before starting any thread.
 */
void qp_file_start_read_log(void);
void qp_file_log_read(const char *path); /* for a file that is read in another way */
bool qp_file_was_read(const char *path);
bool qp_file_changed_since_read(const char *path);

/*
 * Reads a file without logging it, as to inspect one before it is replaced. Returns NULL on
 * failure.
 */
GBytes *qp_file_read_unlogged(const char *path);

/*
 * Returns a string that changes whenever the file is written or replaced, or NULL if there is no
 * such file. `path` may be NULL.
 */
char *qp_file_etag(const char *path);

/* Returns whether the path leads to an ordinary file, on disk or in a mounted pack. */
bool qp_file_exists(const char *path);

/*
 * Returns a string that is the same for every path to one file, or NULL if there is no such file.
 */
char *qp_file_identity(const char *path);

/*
 * Like qp_file_identity() but faster. The result is not a path, and is valid only until a file is
 * written.
 */
char *qp_file_key(const char *path);

/* Returns whether the path leads to a folder, a device or a pipe. */
bool qp_file_is_special(const char *path);

/*
 * Returns whether a file is in a folder or its subfolders, once links are followed. An entry of a
 * mounted pack always is.
 */
bool qp_file_is_inside(const char *path, const char *folder);

/* Returns whether two paths lead to the same existing file. */
bool qp_file_is_same(const char *path, const char *other);

/*
 * Replaces a file atomically, so that a failure or a crash leaves the old one whole. This is for
 * Qipan's own files, such as drafts; users' files go through formats/output.h.
 */
bool qp_file_replace(const char *path, GBytes *contents, GError **error);

/*
 * Returns the first of "stem", "stem-2" and so on that is free in a folder. Unless `contents` is
 * NULL, a file that already has those contents counts as free.
 */
char *qp_file_unused_path(const char *folder, const char *stem, const char *ending,
                          GBytes *contents);

/* Returns the path from a folder to a target. Both are absolute and canonical. */
char *qp_file_relative_path(const char *folder, const char *target);

/* Returns a file's name without its last extension, for display. */
char *qp_file_stem(const char *path);

/* Returns the name of the folder that holds a file, for display. */
char *qp_file_folder_name(const char *path);

/* Returns the last component of a path that tells it apart from all of `others`, for display. */
char *qp_file_distinguishing_part(const char *path, const GPtrArray *others);

/* Resolves a path that is relative to the folder of `file`. */
char *qp_file_resolve(const char *file, const char *relative);

/*
 * Checks a path that one file gives for another: `written` must be relative, and the resolved
 * `path` must not be a folder, a device or a pipe.
 */
bool qp_file_check_reference(const char *written, const char *path, GError **error);

/* Returns the "share" folder of this program's installation, even if that has been moved. */
char *qp_file_installed_data_folder(void);
