/* The player's tasks for stopwatch.h: times frames while the camera turns or rests, and figures
 * idle. */
#include "bench/stopwatch.h"
#include "widgets/scene-area.h"

static void turn(GtkGLArea *area)
{
    qp_scene_area_scene(QP_SCENE_AREA(area))->camera.yaw += 0.005F;
    qp_scene_area_queue_motion(QP_SCENE_AREA(area));
}

double do_task(const char *task, GtkGLArea *area)
{
    if (g_str_equal(task, "near"))
        qp_scene_area_scene(QP_SCENE_AREA(area))->camera.distance = NEAR_DISTANCE;
    return time_frames(g_str_equal(task, "rest") ? gtk_gl_area_queue_render : turn, area);
}
