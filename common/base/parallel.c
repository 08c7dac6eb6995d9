#include "base/parallel.h"

typedef struct {
    guint count;
    int next;
    void (*work)(guint number, gpointer data);
    gpointer data;
} WorkQueue;

static gpointer run_worker(gpointer data)
{
    WorkQueue *queue = data;

    for (guint number; (number = (guint)g_atomic_int_add(&queue->next, 1)) < queue->count;)
        queue->work(number, queue->data);
    return NULL;
}

void qp_parallel_for(guint count, guint n_jobs, void (*work)(guint number, gpointer data),
                     gpointer data)
{
    WorkQueue queue = {count, 0, work, data};
    GSList *threads = NULL;

    n_jobs = n_jobs > 0 ? n_jobs : g_get_num_processors();
    for (guint i = 1; i < MIN(n_jobs, count); i++) {
        GThread *thread = g_thread_try_new("worker", run_worker, &queue, NULL);
        if (thread == NULL)
            break;
        threads = g_slist_prepend(threads, thread);
    }
    run_worker(&queue);
    for (; threads != NULL; threads = g_slist_delete_link(threads, threads))
        g_thread_join(threads->data);
}
