#include "support/scenes.h"

#include "support/cell-points.h"

QpScene *scene_for(const QpLevel *level, int width, int height, float pitch)
{
    QpScene *scene = qp_scene_new();
    qp_scene_show_level(scene, level);
    scene->camera.viewport = (vec2s){{(float)width, (float)height}};
    scene->camera.pitch = pitch;
    qp_camera_fit(&scene->camera, qp_level_grid(level), (QpInsets){0});
    return scene;
}

vec2s screen_point(const QpScene *scene, vec3s point)
{
    QpProjection projection = qp_camera_projection(&scene->camera);
    return qp_projection_to_screen(&projection, point);
}

vec2s screen_point_of_cell(const QpScene *scene, int x, int y)
{
    return middle_of_cell(scene, (QpCell){x, y});
}
