/* Cancellable background work, whose result is delivered on the main thread. */
#pragma once

#include "base/cancel-flag.h"

typedef struct QpAsyncTask QpAsyncTask;

typedef struct {
    /* Runs in the background, and so must use nothing but `data`, where it leaves its result. */
    void (*work)(gpointer data, const QpCancelFlag *cancel);

    /* Runs on the main thread after `work`, unless the task was cancelled. */
    void (*finish)(gpointer owner, gpointer data);

    /* Runs on the main thread last of all, even if the task was cancelled. */
    void (*free_data)(gpointer data);
} QpAsyncTaskFuncs;

/*
 * Starts a task, which takes ownership of `data`. `funcs` must outlive it. `*running` is the
 * owner's handle: any task that it holds is cancelled first, and it is set to NULL just before
 * `finish`.
 */
void qp_async_task_start(QpAsyncTask **running, const QpAsyncTaskFuncs *funcs, gpointer owner,
                         gpointer data);

/* Cancels the task, if any, and clears the handle. The owner may be freed straight afterwards. */
void qp_async_task_cancel(QpAsyncTask **running);
