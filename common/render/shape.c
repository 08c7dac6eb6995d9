#include "render/shape.h"

vec2s qp_shape_point(QpGridKind kind, QpCell offset)
{
    vec3s point = qp_layout_centre(kind, qp_grid_shift(kind, (QpCell){0, 0}, offset));
    return (vec2s){{point.x, point.z}};
}

vec2s qp_shape_middle(QpGridKind kind, const GArray *offsets, vec2s *size)
{
    vec2s low = qp_shape_point(kind, g_array_index(offsets, QpCell, 0));
    vec2s high = low;

    for (guint i = 1; i < offsets->len; i++) {
        vec2s point = qp_shape_point(kind, g_array_index(offsets, QpCell, i));
        low = glms_vec2_minv(low, point);
        high = glms_vec2_maxv(high, point);
    }
    if (size != NULL)
        *size = glms_vec2_adds(glms_vec2_sub(high, low), 1.2F);
    return glms_vec2_lerp(low, high, 0.5F);
}

QpCell qp_shape_handle(QpGridKind kind, const GArray *offsets)
{
    vec2s middle = qp_shape_middle(kind, offsets, NULL);
    QpCell handle = {0, 0};
    float nearest = G_MAXFLOAT;

    for (guint i = 0; i < offsets->len; i++) {
        float distance =
            glms_vec2_distance(middle, qp_shape_point(kind, g_array_index(offsets, QpCell, i)));
        if (distance < nearest - 0.01F) {
            nearest = distance;
            handle = g_array_index(offsets, QpCell, i);
        }
    }
    return handle;
}
