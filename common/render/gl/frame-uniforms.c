#include "render/gl/frame-uniforms.h"

#include <string.h>

static void copy_vector(float *to, vec3s from)
{
    memcpy(to, from.raw, sizeof from.raw);
}

static int nearest_first(gconstpointer a, gconstpointer b, gpointer target)
{
    float a_distance = glms_vec3_distance2(((const QpLamp *)a)->position, *(const vec3s *)target);
    float b_distance = glms_vec3_distance2(((const QpLamp *)b)->position, *(const vec3s *)target);
    return (a_distance > b_distance) - (a_distance < b_distance);
}

QpFrameUniforms qp_frame_uniforms(const QpScene *scene, const QpProjection *projection,
                                  mat4s shadow_view, GArray *lamps, float time)
{
    const QpCamera *camera = &scene->camera;
    QpLighting lighting = qp_lighting_of(&scene->theme);
    guint n_lamps = lighting.lamps > 0 ? MIN(lamps->len, QP_MAX_LIT_LAMPS) : 0;
    vec3s target = camera->target;
    QpFrameUniforms self = {
        .fog_start = 0.93F * camera->distance,
        .fog_per_unit = 0.03F * (float)scene->theme.fog / camera->distance,
        .time = time,
        .n_lamps = (float)n_lamps,
    };

    memcpy(self.view, projection->matrix.raw, sizeof self.view);
    memcpy(self.shadow_view, shadow_view.raw, sizeof self.shadow_view);
    copy_vector(self.toward_sun, lighting.toward_sun);
    copy_vector(self.sun, lighting.sun);
    copy_vector(self.shade, lighting.shade);
    copy_vector(self.toward_camera, glms_vec3_negate(projection->forward));
    copy_vector(self.fog_colour, qp_rgb_to_vec3((QpRgb)scene->theme.horizon));

    g_array_sort_with_data(lamps, nearest_first, &target);
    for (guint i = 0; i < n_lamps; i++) {
        const QpLamp *lamp = &g_array_index(lamps, QpLamp, i);
        copy_vector(self.lamps[i][0], lamp->position);
        copy_vector(self.lamps[i][1],
                    glms_vec3_scale(qp_rgb_to_vec3(lamp->colour), lighting.lamps));
    }
    return self;
}

void qp_frame_uniforms_upload(const QpFrameUniforms *self, GLuint *buffer)
{
    if (*buffer == 0)
        glGenBuffers(1, buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, *buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *self, self, GL_DYNAMIC_DRAW);
}
