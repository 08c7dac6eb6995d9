/* Prints what a stroke and its undo cost on the editor's thread, as ratios within one run. */
#include "render/scene.h"
#include "support/benches.h"
#include "support/levels.h"

#include <stdio.h>

enum {
    STROKES = 2000,
};

static void show(QpBench *bench, QpScene *scene)
{
    qp_scene_show_level(scene, qp_bench_level(bench));
}

/* The mean, in microseconds. Each is the first use of its terrain, which is the costlier case. */
static double time_strokes(int side, int n_pieces)
{
    QpLevel *level = sketch_level("square", ".", "0,0:a:knight");
    g_autoptr(QpScene) scene = qp_scene_new();

    qp_level_remove(level, QP_SECTION_LEGEND, 2);
    qp_reframe_resize(level, (QpGrid){QP_GRID_SQUARE, side, side}, (QpAnchor){0, 0});
    for (int i = 1; i < n_pieces; i++)
        qp_level_append(level, qp_record_copy_to(qp_level_get(level, QP_SECTION_PIECES, 0),
                                                 (QpCell){i % side, i / side}));

    g_autoptr(QpBench) bench = bench_with(level);
    g_signal_connect(bench, "changed", G_CALLBACK(show), scene);
    qp_bench_choose_terrain(bench, "snow");
    gint64 start = g_get_monotonic_time();
    for (int i = 0; i < STROKES; i++) {
        qp_bench_press(bench, (QpCell){2, 10}, QP_COMBINE_REPLACE);
        for (int x = 3; x < 18; x++)
            qp_bench_drag(bench, (QpCell){x, 10});
        qp_bench_travel(bench, QP_UNDO);
    }
    return (double)(g_get_monotonic_time() - start) / STROKES;
}

int main(void)
{
    static const int cases[][2] = {{20, 16}, {1024, 16}, {1024, 1000}};
    double base = 0;

    puts("A stroke of 16 cells and its undo, without drawing");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        double time = time_strokes(cases[i][0], cases[i][1]);
        base = i == 0 ? time : base;
        printf("%6.0f us %5.2fx  %dx%d, %d pieces\n", time, time / base, cases[i][0], cases[i][0],
               cases[i][1]);
    }
    return 0;
}
