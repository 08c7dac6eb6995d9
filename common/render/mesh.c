#include "render/mesh.h"

static const vec3s toward_sun = {{-0.56F, 0.78F, 0.28F}};
static const vec3s shadow_offset = {{0.06F, 0, 0.025F}};
static const QpRgb shadow_colour = 0x101828;

GArray *qp_mesh_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpVertex));
}

QpVertex qp_vertex(vec3s position, vec3s texel, QpRgb colour, float alpha)
{
    QpVertex vertex = {position, texel, {[3] = (guint8)(255 * alpha)}};
    for (int channel = 0; channel < 3; channel++)
        vertex.colour[channel] = (guint8)((float)qp_rgb_channel(colour, channel) * alpha);
    return vertex;
}

void qp_mesh_add_quad(GArray *mesh, const QpVertex corners[4])
{
    QpVertex triangles[] = {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]};
    g_array_append_vals(mesh, triangles, G_N_ELEMENTS(triangles));
}

static vec2s project_texel(vec3s point, vec3s normal)
{
    vec2s texel = {{point.x, point.z}};
    if (fabsf(normal.y) < 0.7F)
        texel = (vec2s){{fabsf(normal.x) > fabsf(normal.z) ? point.z : point.x, -point.y}};
    return glms_vec2_divs(texel, QP_PATTERN_CELLS);
}

/*
 * Returns the light on a point, which is 1 on level ground. Steep faces darken toward their foot.
 */
static float brightness_at(vec3s point, vec3s normal)
{
    float light = 0.56F + 0.08F * normal.y + 0.46F * MAX(glms_vec3_dot(normal, toward_sun), 0);
    float nearness_to_foot = 1 - glm_clamp(point.y / 0.3F, 0, 1);
    return light * (1 - 0.2F * nearness_to_foot * (1 - normal.y));
}

void qp_mesh_add_polygon(GArray *mesh, const vec3s *points, const vec2s *texels, int count,
                         QpMaterial material)
{
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(
        glms_vec3_sub(points[1], points[0]), glms_vec3_sub(points[count - 1], points[0])));
    QpVertex fan[3];

    for (int i = 0; i < count; i++) {
        vec2s texel = texels != NULL ? texels[i] : project_texel(points[i], normal);
        QpRgb lit = qp_rgb_scale(material.colour, brightness_at(points[i], normal));
        fan[MIN(i, 2)] =
            qp_vertex(points[i], qp_vec3(texel.x, texel.y, (float)material.surface), lit, 1);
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
        /* A ring that has shrunk to a point makes a cone. */
        if (glms_vec3_eqv(upper[i], upper[next]))
            qp_mesh_add_polygon(mesh, (vec3s[]){lower[i], upper[i], lower[next]}, NULL, 3,
                                material);
        else
            qp_mesh_add_polygon(mesh, (vec3s[]){lower[i], upper[i], upper[next], lower[next]}, NULL,
                                4, material);
    }
}

void qp_mesh_add_cap(GArray *mesh, const vec3s *ring, int count, QpMaterial material)
{
    g_autofree vec3s *reversed = g_new(vec3s, count);
    for (int i = 0; i < count; i++)
        reversed[i] = ring[count - 1 - i];
    qp_mesh_add_polygon(mesh, reversed, NULL, count, material);
}

QpVertex qp_shadow_vertex(vec3s position, float darkness)
{
    return qp_vertex(position, qp_vec3(0, 0, QP_SURFACE_SMOOTH), shadow_colour, darkness);
}

void qp_mesh_add_shadow(GArray *mesh, const vec3s *ring, int count, float darkness)
{
    vec3s centre = GLMS_VEC3_ZERO_INIT;
    for (int i = 0; i < count; i++)
        centre = glms_vec3_add(centre, glms_vec3_sub(ring[i], ring[0]));
    centre = qp_vec3_along(ring[0], centre, 1 / (float)count);
    vec3s cast = glms_vec3_add(centre, shadow_offset);

    for (int i = 0; i < count; i++) {
        vec3s here = glms_vec3_sub(ring[i], centre);
        vec3s next = glms_vec3_sub(ring[(i + 1) % count], centre);
        QpVertex fringe[] = {
            qp_shadow_vertex(qp_vec3_along(cast, here, 0.8F), darkness),
            qp_shadow_vertex(qp_vec3_along(cast, next, 0.8F), darkness),
            qp_shadow_vertex(qp_vec3_along(cast, next, 1.28F), 0),
            qp_shadow_vertex(qp_vec3_along(cast, here, 1.28F), 0),
        };
        QpVertex core[] = {qp_shadow_vertex(cast, darkness), fringe[1], fringe[0]};
        qp_mesh_add_quad(mesh, fringe);
        g_array_append_vals(mesh, core, 3);
    }
}

void qp_mesh_fade(GArray *mesh, guint first, float opacity)
{
    for (guint i = first; opacity < 1 && i < mesh->len; i++) {
        guint8 *colour = g_array_index(mesh, QpVertex, i).colour;
        for (int channel = 0; channel < 4; channel++)
            colour[channel] = (guint8)((float)colour[channel] * opacity);
    }
}

float qp_mesh_intersect(const GArray *mesh, QpRay ray)
{
    float nearest = G_MAXFLOAT;

    for (guint i = 0; i < mesh->len; i += 3) {
        QpVertex *corner = &g_array_index(mesh, QpVertex, i);
        float depth = 0;
        if (glm_ray_triangle(ray.origin.raw, ray.direction.raw, corner[0].position.raw,
                             corner[1].position.raw, corner[2].position.raw, &depth))
            nearest = MIN(nearest, depth);
    }
    return nearest;
}
