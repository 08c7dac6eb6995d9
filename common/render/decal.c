#include "render/decal.h"

#include "render/mesh.h"

GArray *qp_decals_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpDecalVertex));
}

QpDecalVertex qp_decal_vertex(vec3s position, vec2s in_shape, QpDecalStyle style)
{
    QpDecalVertex vertex = {position, in_shape, style.shape, style.wave};

    qp_rgb_premultiply(style.colour, style.opacity, vertex.colour);
    if (style.is_light)
        vertex.colour[3] = 0;
    return vertex;
}

void qp_decals_add_quad(GArray *decals, const QpDecalVertex corners[4])
{
    QpDecalVertex triangles[] = {corners[0], corners[1], corners[2],
                                 corners[0], corners[2], corners[3]};
    g_array_append_vals(decals, triangles, G_N_ELEMENTS(triangles));
}

void qp_decals_add(GArray *decals, vec3s centre, vec3s across, vec3s along, QpDecalStyle style)
{
    static const vec2s square[] = {{{-1, -1}}, {{-1, 1}}, {{1, 1}}, {{1, -1}}};
    QpDecalVertex corners[4];

    for (int i = 0; i < 4; i++) {
        vec3s position =
            qp_vec3_along(qp_vec3_along(centre, across, square[i].x), along, square[i].y);
        corners[i] = qp_decal_vertex(position, square[i], style);
    }
    qp_decals_add_quad(decals, corners);
}

void qp_decals_add_level(GArray *decals, vec3s centre, float radius, QpDecalStyle style)
{
    qp_decals_add(decals, centre, qp_vec3(radius, 0, 0), qp_vec3(0, 0, radius), style);
}

void qp_decals_add_facing(GArray *decals, const QpProjection *projection, vec3s centre,
                          float radius, QpDecalStyle style)
{
    qp_decals_add(decals, centre, glms_vec3_scale(projection->right, radius),
                  glms_vec3_scale(projection->up, radius), style);
}

void qp_decals_add_strip(GArray *decals, const vec3s near[2], const vec3s far[2],
                         QpDecalStyle style)
{
    const vec2s middle = {{0, 0}};
    const vec2s edge = {{1, 0}};
    QpDecalStyle still = style;

    still.wave.reach = middle;
    qp_decals_add_quad(decals, (QpDecalVertex[]){qp_decal_vertex(near[0], middle, still),
                                                 qp_decal_vertex(near[1], middle, still),
                                                 qp_decal_vertex(far[1], edge, style),
                                                 qp_decal_vertex(far[0], edge, style)});
}
