#include "play/search-task.h"

#include "base/async-task.h"
#include "base/platform.h"
#include "play/search-message.h"

struct QpSearchTask {
    QpSearchTask **running;
    QpSearch *search;
    QpSearchFinished finish;
    gpointer owner;
    QpAsyncTask *job; /* NULL if the search is in the worker */
};

static void free_task(gpointer task)
{
    QpSearchTask *self = task;

    qp_search_free(self->search);
    g_free(self);
}

static void report(QpSearchTask *self, const QpHint *found)
{
    *self->running = NULL;
    self->finish(self->owner, found);
}

static void run_in_job(gpointer task, const QpCancelFlag *cancel)
{
    qp_search_run(((QpSearchTask *)task)->search, cancel);
}

static void finish_job(gpointer unused, gpointer task)
{
    QpSearchTask *self = task;
    report(self, self->search->found);
}

static void take_reply(gpointer task, GBytes *reply)
{
    QpSearchTask *self = task;
    bool is_answered = reply != NULL && qp_search_read_reply(self->search, reply);

    report(self, is_answered ? self->search->found : NULL);
    free_task(self);
}

void qp_search_task_start(QpSearchTask **running, QpSearch *search, QpSearchFinished finish,
                          gpointer owner)
{
    static const QpAsyncTaskFuncs funcs = {run_in_job, finish_job, free_task};
    QpSearchTask *self = g_new(QpSearchTask, 1);

    *self = (QpSearchTask){running, search, finish, owner};
    qp_search_task_cancel(running);
    *running = self;
    if (qp_platform()->send_to_worker == NULL) {
        qp_async_task_start(&self->job, &funcs, NULL, self);
        return;
    }

    g_autoptr(GBytes) request = qp_search_write_request(search);
    qp_platform()->send_to_worker(request, take_reply, self);
}

void qp_search_task_cancel(QpSearchTask **running)
{
    QpSearchTask *self = g_steal_pointer(running);
    if (self == NULL)
        return;

    /* A job frees the task itself, once its thread has finished with it. */
    if (self->job != NULL) {
        qp_async_task_cancel(&self->job);
        return;
    }
    qp_platform()->cancel_in_worker(self);
    free_task(self);
}
