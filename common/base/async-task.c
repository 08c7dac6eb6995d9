#include "base/async-task.h"

typedef struct {
    const QpAsyncTaskFuncs *errand;
    GCancellable **running;
    gpointer owner, task;
} Trip;

static void free_trip(gpointer data)
{
    Trip *trip = data;
    trip->errand->free_task(trip->task);
    g_free(trip);
}

static void go(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Trip *trip = data;
    trip->errand->work(trip->task, cancellable);
    g_task_return_boolean(task, TRUE);
}

static void come_back(GObject *source, GAsyncResult *result, gpointer data)
{
    const Trip *trip = data;
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    g_clear_object(trip->running);
    trip->errand->finish(trip->owner, trip->task);
}

void qp_async_task_start(GCancellable **running, const QpAsyncTaskFuncs *errand, gpointer owner,
                         gpointer task)
{
    Trip *trip = g_memdup2(&(Trip){errand, running, owner, task}, sizeof *trip);

    qp_async_task_cancel(running);
    *running = g_cancellable_new();
    g_autoptr(GTask) thread = g_task_new(NULL, *running, come_back, trip);
    g_task_set_task_data(thread, trip, free_trip);
    g_task_run_in_thread(thread, go);
}

void qp_async_task_cancel(GCancellable **running)
{
    g_cancellable_cancel(*running);
    g_clear_object(running);
}
