/* Times the renderer without GTK, on the levels that inputs.c wrote. */
#include "bench/report.h"
#include "formats/level-file.h"
#include "support/offscreen.h"

#include <epoxy/gl.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    FRAMES = 41,
};

static QpScene *load(const char *path)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_load(path, problems);

    g_assert_nonnull(level);
    return scene_for(level, WIDTH, HEIGHT, QP_PITCH_TABLETOP);
}

static double time_frames(const QpScene *scene)
{
    g_autoptr(QpRenderer) renderer = qp_renderer_new(NULL);
    double times[FRAMES];

    for (int frame = 0; frame < FRAMES; frame++) {
        gint64 start = g_get_monotonic_time();
        qp_renderer_draw(renderer, scene, (QpDrawRequest){1, frame / 60.0, .is_in_motion = true},
                         NULL);
        glFinish();
        times[frame] = milliseconds_since(start);
    }
    return median(times, FRAMES);
}

int main(void)
{
    g_autoptr(QpScene) small = load("one/small.level.xml");
    g_autoptr(QpScene) huge = load("one/huge.level.xml");

    offscreen_begin(WIDTH, HEIGHT);
    double base = time_frames(small);
    report_at_most("The renderer alone on 1024x1024, whole, beside 20x20", time_frames(huge), base,
                   "ms", 2);
    huge->camera.distance = small->camera.distance;
    report_at_most("  near", time_frames(huge), base, "ms", 2);
    return 0;
}
