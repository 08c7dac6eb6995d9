#include "render/gl/smoothing.h"

#include "render/gl/texture.h"
#include "render/mesh.h"

static void create(QpSmoothing *self, int width, int height)
{
    qp_smoothing_clear(self);
    *self = (QpSmoothing){.width = width, .height = height};
    self->texture = qp_texture_new(QP_TEXTURE_UNIT_PICTURE, GL_TEXTURE_2D, GL_LINEAR);
    qp_texture_clamp();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glGenFramebuffers(1, &self->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, self->texture, 0);
}

static void add_rectangle(GArray *mesh, const QpProjection *projection, QpBounds bounds)
{
    vec2s min;
    vec2s max;
    QpVertex corners[4];

    qp_projection_cover(projection, bounds, &min, &max);
    for (int i = 0; i < 4; i++) {
        float x = i >= 2 ? max.x : min.x;
        float y = i == 1 || i == 2 ? max.y : min.y;
        corners[i] = (QpVertex){
            qp_vec3(2 * x / projection->viewport.x - 1, 1 - 2 * y / projection->viewport.y, 0)};
    }
    qp_mesh_add_quad(mesh, corners);
}

void qp_smoothing_draw(QpSmoothing *self, QpPrograms *programs, const QpRenderTarget *target,
                       const QpProjection *projection, const GArray *bounds)
{
    if (bounds->len == 0)
        return;
    if (self->width != target->width || self->height != target->height)
        create(self, target->width, target->height);

    g_autoptr(GArray) mesh = qp_mesh_new();
    for (guint i = 0; i < bounds->len; i++)
        add_rectangle(mesh, projection, g_array_index(bounds, QpBounds, i));
    qp_buffer_upload(&self->rectangles, mesh, qp_vertex_attributes);

    qp_render_target_copy(target, self->framebuffer, GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    qp_texture_bind(QP_TEXTURE_UNIT_PICTURE, GL_TEXTURE_2D, self->texture);
    qp_programs_use(programs, QP_PROGRAM_SMOOTHING, QP_SHADER_PLAIN);
    qp_buffer_draw(&self->rectangles);
}

void qp_smoothing_clear(QpSmoothing *self)
{
    glDeleteFramebuffers(1, &self->framebuffer);
    glDeleteTextures(1, &self->texture);
    qp_buffer_clear(&self->rectangles);
    *self = (QpSmoothing){0};
}
