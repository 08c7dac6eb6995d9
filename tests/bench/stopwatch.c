#include "bench/stopwatch.h"

#include "bench/report.h"

#include <stdio.h>

enum {
    FRAMES = 41,
    SETTLE_MILLISECONDS = 1500,
    IDLE_MILLISECONDS = 3000,
};

static struct {
    GtkGLArea *area;
    guint n_frames;
    gint64 frame_start;
    double frame_time;
    double first_frame, first_board; /* since the process was started, or 0 */
} seen;

static gboolean on_signal(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                          gpointer data)
{
    const char *signal = g_signal_name(hint->signal_id);

    if (g_str_equal(signal, "render")) {
        seen.area = g_value_get_object(values);
    } else if (g_str_equal(signal, "before-paint")) {
        seen.frame_start = g_get_monotonic_time();
    } else {
        seen.frame_time = milliseconds_since(seen.frame_start);
        seen.n_frames++;
        double age = milliseconds_since(g_ascii_strtoll(g_getenv("QP_STARTED"), NULL, 10));
        if (seen.first_frame == 0)
            seen.first_frame = age;
        if (seen.first_board == 0 && seen.area != NULL)
            seen.first_board = age;
    }
    return TRUE;
}

static void raise_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

void run_for(guint milliseconds)
{
    gboolean is_over = FALSE;

    g_timeout_add_once(milliseconds, raise_flag, &is_over);
    while (!is_over)
        g_main_context_iteration(NULL, TRUE);
}

double await_frame(void)
{
    for (guint before = seen.n_frames; seen.n_frames == before;)
        g_main_context_iteration(NULL, TRUE);
    return seen.frame_time;
}

double time_frames(void (*request_frame)(GtkGLArea *area), GtkGLArea *area)
{
    double times[FRAMES];

    for (int i = 0; i < FRAMES; i++) {
        request_frame(area);
        times[i] = await_frame();
    }
    return median(times, FRAMES);
}

static double measure(const char *task)
{
    run_for(SETTLE_MILLISECONDS);
    if (g_str_equal(task, "start"))
        return MAX(seen.first_frame, seen.first_board);

    run_for(SETTLE_MILLISECONDS);
    if (!g_str_equal(task, "idle"))
        return do_task(task, seen.area);

    guint before = seen.n_frames;
    run_for(IDLE_MILLISECONDS);
    return seen.n_frames - before;
}

static void watch(GType type, const char *signal)
{
    g_type_class_ref(type);
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, on_signal, NULL, NULL);
}

static gboolean start(gpointer data)
{
    char figure[G_ASCII_DTOSTR_BUF_SIZE];

    watch(GTK_TYPE_GL_AREA, "render");
    watch(GDK_TYPE_FRAME_CLOCK, "before-paint");
    watch(GDK_TYPE_FRAME_CLOCK, "after-paint");
    puts(g_ascii_dtostr(figure, sizeof figure, measure(g_getenv("QP_TASK"))));
    fflush(stdout);
    _Exit(0);
}

__attribute__((constructor)) static void install(void)
{
    g_idle_add_full(G_PRIORITY_HIGH, start, NULL, NULL);
}
