/* Whole files, read within the size limit and replaced atomically. Messages omit the path. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

GBytes *qp_file_read(const char *path, GError **error);
GBytes *qp_file_read_start(const char *path); /* its first few KiB, or NULL */
GBytes *qp_file_read_stream(FILE *stream, GError **error);

/* Reads with stdio, past any mounted pack and the read log. The native platform reads with this. */
GBytes *qp_file_read_from_disk(const char *path, GError **error);

/* Sets `error` from errno, and returns false. */
bool qp_file_fail_with_errno(GError **error);

/* Fails for a size above the limit of one file. */
bool qp_file_check_size(guint64 size, GError **error);

/*
 * From now on, keeps a log of the files that qp_file_read() reads, so that a command can refuse to
 * write over its own input. A program calls this before it starts any thread.
 */
void qp_file_start_read_log(void);
void qp_file_log_read(const char *path); /* for a file that is read in another way */
bool qp_file_was_read(const char *path);
bool qp_file_changed_since_read(const char *path);

/* Reads a file that may be about to be replaced, without logging it. NULL if that fails. */
GBytes *qp_file_read_unlogged(const char *path);

/* Changes whenever the file is written or replaced. NULL if there is no file, or no path. */
char *qp_file_stamp(const char *path);

/* As an ordinary file. */
bool qp_file_exists(const char *path);

/* The same for every path to a file, or NULL if there is none. */
char *qp_file_identity(const char *path);

/* The same but cheaper, for as long as nothing is written. It need not be a path. */
char *qp_file_key(const char *path);

/* Whether it is a folder, a device or a pipe. */
bool qp_file_is_special(const char *path);

/* Whether a file lies in a folder or below it, once links are followed. A pack's entries do. */
bool qp_file_is_inside(const char *path, const char *folder);

/* Whether two names lead to one file that exists. */
bool qp_file_is_same(const char *path, const char *other);

/*
 * For Qipan's own files, such as progress and drafts; users' files go through formats/output.h.
 * After a failure or a crash the old file is whole.
 */
bool qp_file_replace(const char *path, GBytes *contents, GError **error);

/* A numbered name that no file has; or one whose file holds `contents`, unless that is NULL. */
char *qp_file_unused_path(const char *folder, const char *stem, const char *ending,
                          GBytes *contents);

/* The path from a folder to a target. Both are absolute and canonical. */
char *qp_file_relative_path(const char *folder, const char *target);

/* The name of the folder that holds a file, for display. */
char *qp_file_folder_name(const char *path);

/* For display: the folder or name at which a path, read from its end, parts from all others. */
char *qp_file_distinguishing_part(const char *path, const GPtrArray *others);

/* What a relative path in one file leads to. */
char *qp_file_resolve(const char *file, const char *relative);

/* One file may name another only by a relative path, and never a device or a pipe. */
bool qp_file_check_reference(const char *written, const char *path, GError **error);

/* The "share" folder of this program's installation, which may have been moved. */
char *qp_file_installed_data_folder(void);
