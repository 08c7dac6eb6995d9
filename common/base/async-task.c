#include "base/async-task.h"

#include "base/platform.h"

struct QpAsyncTask {
    const QpAsyncTaskFuncs *funcs;
    QpAsyncTask **running; /* the owner's handle; not to be used once the task is cancelled */
    gpointer owner, data;
    QpCancelFlag cancel;
};

static void work(gpointer job)
{
    const QpAsyncTask *self = job;
    self->funcs->work(self->data, &self->cancel);
}

static void deliver(gpointer job)
{
    QpAsyncTask *self = job;

    if (!qp_cancel_flag_is_set(&self->cancel)) {
        *self->running = NULL;
        self->funcs->finish(self->owner, self->data);
    }
    self->funcs->free_data(self->data);
    g_free(self);
}

void qp_async_task_start(QpAsyncTask **running, const QpAsyncTaskFuncs *funcs, gpointer owner,
                         gpointer data)
{
    QpAsyncTask *self = g_new(QpAsyncTask, 1);

    *self = (QpAsyncTask){funcs, running, owner, data};
    qp_async_task_cancel(running);
    *running = self;
    qp_platform()->run_job(work, deliver, self);
}

void qp_async_task_cancel(QpAsyncTask **running)
{
    if (*running != NULL)
        qp_cancel_flag_set(&(*running)->cancel);
    *running = NULL;
}
