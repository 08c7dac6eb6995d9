/* Prints what frames cost, each as a ratio to one of an ordinary battle in the same run. */
#include "support/levels.h"
#include "support/offscreen.h"

#include <epoxy/gl.h>
#include <stdio.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    FRAMES = 21,
};

static QpLevel *battle(int side, int n_pieces)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(QpLevel) models = sketch_level("square", "...", "0,0:a:knight 1,0:b:archer 2,0");
    QpLevel *level = sketch_level("square", ".", "");

    qp_level_set_board(level, qp_board_new((QpGrid){QP_GRID_SQUARE, side, side}, '.'));
    for (int i = 0; i < side * side; i++)
        qp_level_set_symbol(level, (QpCell){i % side, i / side},
                            (gunichar) "..........,,,,****##"[g_rand_int_range(random, 0, 19)]);
    for (int i = 0; i < n_pieces; i++) {
        QpPlaced *piece =
            (QpPlaced *)qp_record_copy(qp_level_get(models, QP_SECTION_PIECES, (guint)i % 3));
        piece->at.x = g_rand_int_range(random, 0, side);
        piece->at.y = g_rand_int_range(random, 0, side);
        qp_level_set_symbol(level, piece->at, '.');
        qp_level_append(level, &piece->record);
    }
    return level;
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (int)(*(const gint64 *)a - *(const gint64 *)b);
}

/* The median, in milliseconds. */
static double time_frames(const QpScene *scene, QpQuality quality)
{
    g_autoptr(QpRenderer) renderer = qp_renderer_new(NULL);
    gint64 times[FRAMES];

    for (int frame = 0; frame < FRAMES; frame++) {
        gint64 start = g_get_monotonic_time();
        qp_renderer_draw(renderer, scene, 1, quality, NULL);
        glFinish();
        times[frame] = g_get_monotonic_time() - start;
    }
    qsort(times, FRAMES, sizeof *times, compare_times);
    gint64 median = times[FRAMES / 2];
    return (double)median / 1000;
}

static void report(const char *name, const QpScene *scene, QpQuality quality, double base)
{
    double time = time_frames(scene, quality);
    printf("%6.1f ms %5.2fx  %s\n", time, time / base, name);
}

int main(void)
{
    g_autoptr(QpLevel) small = battle(20, 16);
    g_autoptr(QpLevel) large = battle(1024, 10000);
    g_autoptr(QpScene) ordinary = scene_for(small, WIDTH, HEIGHT, QP_PITCH_TABLETOP);
    g_autoptr(QpScene) huge = scene_for(large, WIDTH, HEIGHT, QP_PITCH_TABLETOP);

    offscreen_begin(WIDTH, HEIGHT);
    printf("%dx%d on %s\n", WIDTH, HEIGHT, (const char *)glGetString(GL_RENDERER));
    double base = time_frames(ordinary, QP_QUALITY_DRAFT);
    report("20x20, 16 pieces, in motion", ordinary, QP_QUALITY_DRAFT, base);
    report("20x20, 16 pieces, at rest (multisampled)", ordinary, QP_QUALITY_FINE, base);
    report("1024x1024, 10,000 pieces, whole, in motion", huge, QP_QUALITY_DRAFT, base);
    huge->camera.distance = ordinary->camera.distance;
    report("1024x1024, 10,000 pieces, near, in motion", huge, QP_QUALITY_DRAFT, base);
    return 0;
}
