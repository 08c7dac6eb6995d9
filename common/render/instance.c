#include "render/instance.h"

QpInstance qp_instance(const QpModel3d *model, vec3s foot, float angle, float scale, QpRgb tint)
{
    /* A model faces south. */
    mat4s matrix = glms_rotate_y(glms_translate_make(foot), GLM_PI_2f - angle);

    return (QpInstance){model, glms_scale_uni(matrix, scale), tint, .opacity = 1};
}

/* Returns the position of each vertex in the pose, before the instance's matrix. Free it. */
static vec3s *posed_positions(const QpInstance *self)
{
    const GArray *vertices = self->model->vertices;
    vec3s *positions = g_new(vec3s, vertices->len);
    mat4s joints[QP_MAX_JOINTS];

    qp_pose_joints(self->model, self->clip, self->time, joints);
    for (guint i = 0; i < vertices->len; i++) {
        const QpModelVertex *vertex = &g_array_index(vertices, QpModelVertex, i);
        positions[i] = glms_mat4_mulv3(qp_pose_vertex_matrix(vertex, joints), vertex->position, 1);
    }
    return positions;
}

float qp_instance_intersect(const QpInstance *self, QpRay ray)
{
    mat4s inverse = glms_mat4_inv(self->matrix);
    vec3s origin = glms_mat4_mulv3(inverse, ray.origin, 1);
    vec3s direction = glms_mat4_mulv3(inverse, ray.direction, 0);
    g_autofree vec3s *positions = posed_positions(self);
    const guint32 *indices = (const guint32 *)self->model->indices->data;
    float nearest = G_MAXFLOAT;

    for (guint i = 0; i + 2 < self->model->indices->len; i += 3) {
        float depth = 0;
        if (glm_ray_triangle(origin.raw, direction.raw, positions[indices[i]].raw,
                             positions[indices[i + 1]].raw, positions[indices[i + 2]].raw, &depth))
            nearest = MIN(nearest, depth);
    }
    return nearest;
}

vec3s qp_instance_glow_centre(const QpInstance *self)
{
    const float weight_without_glow = 0.001F;
    g_autofree vec3s *positions = posed_positions(self);
    vec3s sum = GLMS_VEC3_ZERO_INIT;
    float total = weight_without_glow;

    for (guint i = 0; i < self->model->vertices->len; i++) {
        float weight = weight_without_glow +
                       (float)g_array_index(self->model->vertices, QpModelVertex, i).glow;
        sum = qp_vec3_along(sum, positions[i], weight);
        total += weight;
    }
    return glms_mat4_mulv3(self->matrix, glms_vec3_divs(sum, total), 1);
}
