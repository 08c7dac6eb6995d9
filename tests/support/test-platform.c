#include "support/test-platform.h"

#include "base/error.h"
#include "platform/native.h"

typedef struct {
    QpJobFunc work, deliver;
    gpointer data;
} Job;

static QpPlatform platform;
static GQueue held_jobs = G_QUEUE_INIT;

/* Runs before main(), so that no suite has to ask for a platform. */
__attribute__((constructor)) static void install_platform(void)
{
    platform = qp_native_platform;
    qp_platform_install(&platform);
}

QpPlatform *test_platform(void)
{
    if (qp_platform() != &platform)
        platform = *qp_platform();
    qp_platform_install(&platform);
    return &platform;
}

static void hold_job(QpJobFunc work, QpJobFunc deliver, gpointer data)
{
    g_queue_push_tail(&held_jobs, g_memdup2(&(Job){work, deliver, data}, sizeof(Job)));
}

static void release_jobs(gpointer unused)
{
    run_all_jobs();
    test_platform()->run_job = qp_native_platform.run_job;
}

void hold_jobs(void)
{
    test_platform()->run_job = hold_job;
    g_test_queue_destroy(release_jobs, NULL);
}

guint count_held_jobs(void)
{
    return held_jobs.length;
}

bool run_next_job(void)
{
    g_autofree Job *job = g_queue_pop_head(&held_jobs);
    if (job == NULL)
        return false;

    job->work(job->data);
    job->deliver(job->data);
    return true;
}

guint run_all_jobs(void)
{
    guint count = 0;

    while (run_next_job())
        count++;
    return count;
}

static bool refuse_to_store(const char *key, GBytes *contents, GError **error)
{
    return qp_refuse(error, "Permission denied");
}

void set_storage_read_only(bool is_read_only)
{
    test_platform()->save_stored = is_read_only ? refuse_to_store : qp_native_platform.save_stored;
}
