#include "platform/native.h"

#include "base/file.h"
#include "platform/audio-decoder.h"
#include "platform/image-time-limit.h"
#include "platform/png-encoder.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

static GBytes *load_stored(const char *path, GError **error)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) ? qp_file_read_from_disk(path, error) : NULL;
}

static bool save_stored(const char *path, GBytes *contents, GError **error)
{
    if (contents == NULL)
        return g_unlink(path) == 0 || errno == ENOENT || qp_file_fail_with_errno(error);

    g_autofree char *folder = g_path_get_dirname(path);
    return (g_mkdir_with_parents(folder, 0700) == 0 || qp_file_fail_with_errno(error)) &&
           qp_file_replace(path, contents, error);
}

typedef struct {
    QpJobFunc work, deliver;
    gpointer data;
} Job;

static void work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;

    job->work(job->data);
    g_task_return_boolean(task, TRUE);
}

static void on_job_done(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Job *job = data;
    job->deliver(job->data);
}

static void run_job(QpJobFunc work, QpJobFunc deliver, gpointer data)
{
    Job *job = g_memdup2(&(Job){work, deliver, data}, sizeof *job);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_job_done, job);

    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work_in_thread);
}

const QpPlatform qp_native_platform = {
    .read_file = qp_file_read_from_disk,
    .load_stored = load_stored,
    .save_stored = save_stored,
    .run_job = run_job,
    .decode_image = qp_image_decode_within_limits,
    .encode_png = qp_png_encode,
    .check_audio = qp_audio_check,
};
