/* Reports that another program may have changed one of a set of files. */
#pragma once

#include <glib.h>

typedef struct QpFileWatcher QpFileWatcher;

/* The callee must find out what changed, if anything: our own writes are reported too. */
typedef void (*QpFilesChangedFunc)(gpointer data);

/* The main loop calls `changed` once for each burst of changes. */
QpFileWatcher *qp_file_watcher_new(QpFilesChangedFunc changed, gpointer data);
void qp_file_watcher_free(QpFileWatcher *self);

/*
 * Replaces the watched files. The paths are absolute and need not exist. The folders and links
 * that lead to each file are watched as well. A list that differs from the last one is reported as
 * a change, since its files were read before they were watched.
 */
void qp_file_watcher_set_paths(QpFileWatcher *self, const char *const *paths);

/* Reports a change without an event, for one that monitors may miss, as on a network folder. */
void qp_file_watcher_report_soon(QpFileWatcher *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpFileWatcher, qp_file_watcher_free)
