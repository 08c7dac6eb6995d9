#include "analysis/replay-limit.h"

#include <string.h>
#include <time.h>
#include <zstd.h>

/* The allowances that docs/format.md states. Times are in microseconds. */
enum {
    BASE_TIME = 800000,
    TIME_PER_BYTE = 200,
    BASE_UNTIMED_ACTIONS = 2000,
    UNTIMED_ACTIONS_PER_BYTE = 2,
};

enum {
    TIME_BETWEEN_READINGS = 1000,
    OUTPUT_SIZE = 4096,
};

struct QpReplayLimit {
    GTimeSpan (*clock)(void);
    GTimeSpan time_between_readings;

    GMutex lock; /* guards the members below */
    GTimeSpan time_left;
    gint64 untimed_actions_left;
    GPtrArray *unmeasured; /* solutions whose size has not yet been added to the allowances */
    ZSTD_CCtx *compressor; /* shared by all solutions, so repeats add no allowance; or NULL */
    bool is_passed;
};

static GTimeSpan processor_time_of_thread(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * G_TIME_SPAN_SECOND + now.tv_nsec / 1000;
}

QpReplayLimit *qp_replay_limit_new_with_clock(GTimeSpan (*clock)(void))
{
    QpReplayLimit *self = g_atomic_rc_box_new0(QpReplayLimit);

    self->clock = clock;
    g_mutex_init(&self->lock);
    self->time_left = BASE_TIME;
    self->untimed_actions_left = BASE_UNTIMED_ACTIONS;
    self->unmeasured = qp_record_array_new();
    return self;
}

QpReplayLimit *qp_replay_limit_new(void)
{
    QpReplayLimit *self = qp_replay_limit_new_with_clock(processor_time_of_thread);

    self->time_between_readings = TIME_BETWEEN_READINGS;
    return self;
}

QpReplayLimit *qp_replay_limit_ref(QpReplayLimit *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_limit(gpointer data)
{
    QpReplayLimit *self = data;

    g_mutex_clear(&self->lock);
    g_ptr_array_unref(self->unmeasured);
    ZSTD_freeCCtx(self->compressor);
}

void qp_replay_limit_unref(QpReplayLimit *self)
{
    g_atomic_rc_box_release_full(self, clear_limit);
}

void qp_replay_limit_add_level(QpReplayLimit *self, const QpLevel *level)
{
    g_mutex_lock(&self->lock);
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_SOLUTIONS); i++) {
        const QpRecord *solution = qp_level_get(level, QP_SECTION_SOLUTIONS, i);
        if (solution->text != NULL)
            g_ptr_array_add(self->unmeasured, qp_record_ref(solution));
    }
    g_mutex_unlock(&self->lock);
}

/* Compresses text, and returns the size of the output. */
static gsize compress(ZSTD_CCtx *compressor, const char *text, ZSTD_EndDirective directive)
{
    char discarded[OUTPUT_SIZE];
    ZSTD_inBuffer in = {text, strlen(text)};
    gsize size = 0;

    for (bool is_done = false; !is_done;) {
        ZSTD_outBuffer out = {discarded, sizeof discarded};
        gsize buffered = ZSTD_compressStream2(compressor, &out, &in, directive);
        size += out.pos;
        is_done = ZSTD_isError(buffered) ||
                  (in.pos == in.size && (buffered == 0 || directive == ZSTD_e_continue));
    }
    return size;
}

/*
 * Raises the allowances by the compressed size of the solutions. It is called only once a base
 * allowance is used up, so most files are never compressed.
 */
static void add_allowance_for_size(QpReplayLimit *self)
{
    guint count = self->unmeasured->len;
    gint64 size = 0;

    if (self->compressor == NULL)
        self->compressor = ZSTD_createCCtx();
    for (guint i = 0; i < count; i++)
        size += (gint64)compress(self->compressor, ((QpRecord *)self->unmeasured->pdata[i])->text,
                                 i + 1 < count ? ZSTD_e_continue : ZSTD_e_flush);
    g_ptr_array_set_size(self->unmeasured, 0);
    self->time_left += size * TIME_PER_BYTE;
    self->untimed_actions_left += size * UNTIMED_ACTIONS_PER_BYTE;
}

GTimeSpan qp_replay_limit_spend(QpReplayLimit *self, GTimeSpan time)
{
    g_mutex_lock(&self->lock);
    self->time_left -= time;
    if (self->time_left <= 0 && !self->is_passed)
        add_allowance_for_size(self);
    self->is_passed |= self->time_left <= 0;

    GTimeSpan left = self->is_passed ? 0 : self->time_left;
    g_mutex_unlock(&self->lock);
    return left;
}

bool qp_replay_limit_take_untimed(QpReplayLimit *self, guint n_actions)
{
    g_mutex_lock(&self->lock);
    if (self->untimed_actions_left < n_actions)
        add_allowance_for_size(self);

    bool is_allowed = self->untimed_actions_left >= n_actions;
    self->untimed_actions_left -= is_allowed ? n_actions : 0;
    g_mutex_unlock(&self->lock);
    return is_allowed;
}

QpReplayTimer qp_replay_timer_start(QpReplayLimit *limit)
{
    return (QpReplayTimer){limit, limit->clock(),
                           g_get_monotonic_time() + limit->time_between_readings,
                           qp_replay_limit_spend(limit, 0) == 0};
}

static void spend_time_so_far(QpReplayTimer *self)
{
    GTimeSpan now = self->limit->clock();

    self->is_over = qp_replay_limit_spend(self->limit, now - self->spent_until) == 0;
    self->spent_until = now;
    self->next_reading = g_get_monotonic_time() + self->limit->time_between_readings;
}

/*
 * Reading the processor clock costs a system call, so it is read only at intervals of monotonic
 * time.
 */
bool qp_replay_timer_is_over(gpointer timer)
{
    QpReplayTimer *self = timer;

    if (!self->is_over && g_get_monotonic_time() >= self->next_reading)
        spend_time_so_far(self);
    return self->is_over;
}

void qp_replay_timer_stop(QpReplayTimer *self)
{
    spend_time_so_far(self);
}
