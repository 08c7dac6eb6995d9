/*
 * Writes users' files, for every command and dialog. An output collects the files of one command,
 * checks what each would replace, and writes all of them or none. docs/format.md states the rules
 * for users, under "Writing files".
 */
#pragma once

#include "formats/file-kind.h"

#include <glib.h>
#include <stdbool.h>

typedef struct QpOutput QpOutput;

typedef enum {
    QP_FORCE_UNAVAILABLE, /* in a dialog, or a command without --force */
    QP_FORCE_OFF,         /* A refusal says that --force would replace the file. */
    QP_FORCE_ON,
} QpForce;

QpOutput *qp_output_new(QpForce force);
void qp_output_free(QpOutput *self);

/* Protects a file as an input, in addition to those that qp_file_start_read_log() logs. */
void qp_output_protect(QpOutput *self, const char *path);

/*
 * Adds a file that the user named. It may replace a file of the same kind, unless that is an input.
 */
void qp_output_add(QpOutput *self, const char *path, GBytes *contents);

/*
 * Adds a file that the user did not name, such as art or a level in a new campaign's folder. It may
 * not replace anything, and is skipped if an identical file exists. Missing folders are created.
 */
void qp_output_add_side_file(QpOutput *self, const char *path, GBytes *contents);

/* Adds new contents for a file that is edited in place. The file must still contain `as_read`. */
void qp_output_add_update(QpOutput *self, const char *path, GBytes *as_read, GBytes *contents);

/* Like qp_output_add_update(), but the file must still have this qp_file_etag(), or be deleted. */
void qp_output_add_update_by_etag(QpOutput *self, const char *path, const char *etag,
                                  GBytes *contents);

/*
 * Checks that a named file of this kind could be written, before long work makes its contents. The
 * error omits the path.
 */
bool qp_output_check_ahead(const QpOutput *self, const char *path, QpFileKind kind, GError **error);

/*
 * Writes every file, or changes nothing. The error omits the path, which qp_output_failed_path()
 * gives.
 */
bool qp_output_write(QpOutput *self, GError **error);
const char *qp_output_failed_path(const QpOutput *self);

/* Like qp_output_write(), but the error begins with the name of the file at fault. */
bool qp_output_write_prefixing_error(QpOutput *self, GError **error);

/* Short forms for an output of one file. */
bool qp_output_save(const char *path, GBytes *contents, QpForce force, GError **error);
bool qp_output_create(const char *path, GBytes *contents, GError **error); /* as a side file */
bool qp_output_update(const char *path, GBytes *as_read, GBytes *contents, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpOutput, qp_output_free)
