#include "platform/desktop/background-images.h"

#include "render/image.h"

/* Ordinary art is decoded within this time, and so appears in the first frame. */
static const GTimeSpan longest_wait = 300 * G_TIME_SPAN_MILLISECOND;

typedef struct {
    QpImage image;
    const QpImageSource *source;
    QpRgbaImage *decoded; /* or NULL */
} Job;

static struct {
    GThreadPool *pool;
    GAsyncQueue *finished; /* Job */
    guint n_pending;
    gint64 deadline; /* 0 until something waits in this iteration of the main loop */
    void (*decoded)(void);
} decoder;

static void deliver(Job *job)
{
    decoder.n_pending--;
    qp_image_finish_loading(job->image, job->decoded);
    qp_rgba_image_free(job->decoded);
    g_free(job);
}

static void deliver_late_image(gpointer data)
{
    Job *job = g_async_queue_try_pop(decoder.finished);

    if (job != NULL) {
        deliver(job);
        decoder.decoded();
    }
}

static void decode(gpointer data, gpointer unused)
{
    Job *job = data;

    job->decoded = qp_image_source_decode(job->source);
    g_async_queue_push(decoder.finished, job);
    g_idle_add_once(deliver_late_image, NULL);
}

static gboolean clear_deadline(gpointer data)
{
    decoder.deadline = 0;
    return G_SOURCE_REMOVE;
}

/*
 * Starts decoding and waits for the result, unless an earlier image is still being decoded. All
 * waits in one iteration of the main loop share one deadline.
 */
static void load(QpImage image, const QpImageSource *source)
{
    Job *job = g_new(Job, 1);

    *job = (Job){image, source};
    g_thread_pool_push(decoder.pool, job, NULL);
    if (++decoder.n_pending > 1)
        return;
    if (decoder.deadline == 0) {
        decoder.deadline = g_get_monotonic_time() + longest_wait;
        g_idle_add_full(G_PRIORITY_HIGH, clear_deadline, NULL, NULL);
    }

    GTimeSpan left = MAX(decoder.deadline - g_get_monotonic_time(), 0);
    if (g_async_queue_timeout_pop(decoder.finished, (guint64)left) != NULL)
        deliver(job);
}

void qp_images_decode_in_background(void (*decoded)(void))
{
    decoder.pool = g_thread_pool_new(decode, NULL, 1, FALSE, NULL);
    decoder.finished = g_async_queue_new();
    decoder.decoded = decoded;
    qp_images_set_loader(load);
}
