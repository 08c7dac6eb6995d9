/*
 * The editor's task for stopwatch.h: measures the main thread's time for a stroke, its undo and the
 * checks of both.
 */
#include "bench/report.h"
#include "bench/stopwatch.h"
#include "ui/window.h"
#include "widgets/scene-area.h"

#include <time.h>

enum {
    STROKES = 3,
    CELLS = 16,
    CHECK_MILLISECONDS = 900, /* enough for the checks of the largest board to come back */
};

static double thread_milliseconds(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double time_stroke(QpEditorContext *context, QpCell from)
{
    double start = thread_milliseconds();

    qp_editor_context_press(context, from, QP_COMBINE_REPLACE);
    for (int i = 1; i < CELLS; i++) {
        await_frame();
        qp_editor_context_drag(context, (QpCell){from.x + i, from.y});
    }
    qp_editor_context_release(context);
    run_for(CHECK_MILLISECONDS);
    qp_editor_context_step_history(context, QP_UNDO);
    run_for(CHECK_MILLISECONDS);
    return thread_milliseconds() - start;
}

double do_task(const char *task, GtkGLArea *area)
{
    QpEditorContext *context =
        qp_editor_window_context(QP_EDITOR_WINDOW(gtk_widget_get_root(GTK_WIDGET(area))));
    int middle = qp_level_grid(qp_editor_context_level(context)).width / 2;
    double times[STROKES];

    qp_scene_area_scene(QP_SCENE_AREA(area))->camera.distance = NEAR_DISTANCE;
    gtk_gl_area_queue_render(area);
    qp_editor_context_choose_terrain(context, "sand");
    run_for(CHECK_MILLISECONDS);
    for (int i = 0; i < STROKES; i++)
        times[i] = time_stroke(context, (QpCell){middle - CELLS / 2, middle});
    return median(times, STROKES);
}
