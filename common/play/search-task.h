/* Runs a search in the background: in the platform's worker if it has one, or else in a job. */
#pragma once

#include "play/search.h"

typedef struct QpSearchTask QpSearchTask;

/* `found` is borrowed, and is NULL if the worker failed. */
typedef void (*QpSearchFinished)(gpointer owner, const QpHint *found);

/*
 * Starts a task, which takes ownership of `search`. `*running` is the owner's handle: any task that
 * it holds is cancelled first, and it is set to NULL just before `finish` is called.
 */
void qp_search_task_start(QpSearchTask **running, QpSearch *search, QpSearchFinished finish,
                          gpointer owner);

/* Cancels the task, if any, and clears the handle. The owner may be freed straight afterwards. */
void qp_search_task_cancel(QpSearchTask **running);
