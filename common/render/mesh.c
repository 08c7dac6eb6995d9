#include "render/mesh.h"

GArray *qp_mesh_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpVertex));
}

void qp_rgb_premultiply(QpRgb colour, float alpha, guint8 bytes[4])
{
    alpha = glm_clamp_zo(alpha);
    for (int channel = 0; channel < 3; channel++)
        bytes[channel] = (guint8)((float)qp_rgb_channel(colour, channel) * alpha);
    bytes[3] = (guint8)(255 * alpha);
}

QpVertex qp_vertex(vec3s position, vec3s texel, QpRgb colour, float alpha)
{
    QpVertex vertex = {position, qp_vec3(0, 1, 0), texel, .inset = 1};

    qp_rgb_premultiply(colour, alpha, vertex.colour);
    return vertex;
}

QpVertex qp_patterned_vertex(vec3s position, vec3s normal, QpMaterial material)
{
    vec2s texel = {{position.x, position.z}};
    if (fabsf(normal.y) < 0.7F)
        texel = (vec2s){{fabsf(normal.x) > fabsf(normal.z) ? position.z : position.x, -position.y}};
    texel = glms_vec2_divs(texel, QP_PATTERN_CELLS);

    QpVertex vertex =
        qp_vertex(position, qp_vec3(texel.x, texel.y, (float)material.surface), material.colour, 1);
    vertex.normal = normal;
    return vertex;
}

void qp_mesh_add_quad(GArray *mesh, const QpVertex corners[4])
{
    QpVertex triangles[] = {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]};
    g_array_append_vals(mesh, triangles, G_N_ELEMENTS(triangles));
}

void qp_mesh_add_polygon(GArray *mesh, const vec3s *points, int count, QpMaterial material)
{
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(
        glms_vec3_sub(points[1], points[0]), glms_vec3_sub(points[count - 1], points[0])));
    QpVertex fan[3];

    for (int i = 0; i < count; i++) {
        fan[MIN(i, 2)] = qp_patterned_vertex(points[i], normal, material);
        if (i >= 2) {
            g_array_append_vals(mesh, fan, 3);
            fan[1] = fan[2];
        }
    }
}

void qp_mesh_add_band(GArray *mesh, const vec3s *lower, const vec3s *upper, int count,
                      QpMaterial material)
{
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        qp_mesh_add_polygon(mesh, (vec3s[]){lower[i], upper[i], upper[next], lower[next]}, 4,
                            material);
    }
}

void qp_mesh_add_cap(GArray *mesh, const vec3s *ring, int count, QpMaterial material)
{
    g_autofree vec3s *reversed = g_new(vec3s, count);
    for (int i = 0; i < count; i++)
        reversed[i] = ring[count - 1 - i];
    qp_mesh_add_polygon(mesh, reversed, count, material);
}
