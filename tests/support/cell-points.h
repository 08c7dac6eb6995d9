/* Finds where to point at a cell. It is a header, so that the probes can use it too. */
#pragma once

#include "render/pick.h"
#include "render/relief.h"

static inline vec2s middle_of_cell(const QpScene *scene, QpCell cell)
{
    QpProjection projection = qp_camera_projection(&scene->camera);
    return qp_projection_to_screen(&projection, qp_relief_point(scene, cell));
}

/* Something in front may hide a cell's middle, so points further and further from it are tried. */
static inline vec2s point_that_picks(const QpScene *scene, QpCell cell)
{
    QpProjection projection = qp_camera_projection(&scene->camera);
    float step = qp_projection_scale_at(&projection, qp_relief_point(scene, cell)) / 12;
    vec2s middle = middle_of_cell(scene, cell);

    for (int i = 0; i < 8 * 12; i++) {
        int ring = i / 8;
        float angle = (float)(i % 8) * GLM_PI_4f;
        vec2s point = {{middle.x + (float)ring * step * sinf(angle),
                        middle.y - (float)ring * step * cosf(angle)}};
        bool picks = true;

        /* The pointer is put on whole pixels, so the neighbouring ones must pick the cell too. */
        for (int corner = 0; corner < 4 && picks; corner++) {
            vec2s near = {
                {point.x + (corner & 1 ? 1.0F : -1.0F), point.y + (corner & 2 ? 1.0F : -1.0F)}};
            picks = qp_cell_equal(qp_scene_pick(scene, near).cell, cell);
        }
        if (picks)
            return point;
    }
    return middle;
}
