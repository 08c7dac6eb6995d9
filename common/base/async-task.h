/* Work on another thread, whose result comes back to the main loop. */
#pragma once

#include <gio/gio.h>

typedef struct {
    void (*work)(gpointer task, GCancellable *cancellable);
    void (*finish)(gpointer owner, gpointer task);
    GDestroyNotify free_task; /* on either thread */
} QpAsyncTaskFuncs;

/*
 * Takes the task. `*running` is the owner's handle: an errand that it holds is cancelled, and it is
 * NULL again by the time of `finish`.
 */
void qp_async_task_start(GCancellable **running, const QpAsyncTaskFuncs *errand, gpointer owner,
                         gpointer task);

/* `finish` is then never called, so the owner may go. */
void qp_async_task_cancel(GCancellable **running);
