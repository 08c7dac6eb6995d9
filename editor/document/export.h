/* Exports a game as a web page or a pack, for both `qipan pack` and the editor. */
#pragma once

#include "document/web-runtime.h"
#include "formats/file-kind.h"
#include "formats/pack.h"

/* Returns what a file's name asks for: QP_FILE_WEB_PAGE, QP_FILE_ZIPPED_PAGE or QP_FILE_PACK. */
QpFileKind qp_export_kind_for(const char *path);

/* Fails for a library, and for a pack of anything but a game. */
bool qp_export_accepts(const QpCollection *source, QpFileKind kind, GError **error);

typedef enum {
    QP_EXPORT_DONE,
    QP_EXPORT_CANCELLED,
    QP_EXPORT_NO_RUNTIME,  /* The error is that of qp_web_runtime_load(). */
    QP_EXPORT_NOT_WRITTEN, /* The error omits the path. */
} QpExportResult;

/*
 * Writes the kind of file that `path` asks for. The caller validates the source first. Whatever can
 * be checked without the web runtime is checked before that is built.
 */
QpExportResult qp_export(const QpCollection *source, QpPackOptions options, const char *path,
                         QpBuildWatcher watcher, GError **error);
