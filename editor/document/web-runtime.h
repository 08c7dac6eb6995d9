/* Finds the web runtime, which an exported page is a copy of. In a checkout, this builds it. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* A step of the build, such as 3 of 12, "Building GLib". */
typedef struct {
    guint number, count;
    const char *name; /* safe to print */
} QpBuildStep;

typedef struct {
    void (*on_step)(QpBuildStep step, gpointer data); /* runs on the thread that builds */
    gpointer data;

    /*
     * If set, the build gets a session of its own, all of which ends on cancelling. Otherwise it
     * shares this program's terminal, so that sudo can ask for a password and Ctrl+C ends it.
     */
    GCancellable *cancellable;
} QpBuildWatcher;

/* Returns whether qp_web_runtime_load() will run a build, which may take minutes. */
bool qp_web_runtime_needs_build(void);

/*
 * Waits until the runtime is read, and sets `path` to its file. The error says what to do, and may
 * have several lines.
 */
GBytes *qp_web_runtime_load(QpBuildWatcher watcher, char **path, GError **error);
