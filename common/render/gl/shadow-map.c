#include "render/gl/shadow-map.h"

#include "render/gl/texture.h"

mat4s qp_shadow_view(vec3s toward_sun, QpBounds bounds)
{
    /* The sun is never on the horizon, so north can always serve as up. */
    mat4s view = glms_look(qp_vec3(0, 0, 0), glms_vec3_negate(toward_sun), qp_vec3(0, 0, -1));
    vec3s box[] = {bounds.min, bounds.max};
    vec3s seen[2];

    glms_aabb_transform(box, view, seen);
    return glms_mat4_mul(
        glms_ortho(seen[0].x, seen[1].x, seen[0].y, seen[1].y, -seen[1].z, -seen[0].z), view);
}

static void create(QpShadowMap *self, int side)
{
    qp_shadow_map_clear(self);
    self->side = side;
    self->texture = qp_texture_new(QP_TEXTURE_UNIT_SHADOWS, GL_TEXTURE_2D, GL_LINEAR);
    qp_texture_clamp();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, NULL);

    glGenFramebuffers(1, &self->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, self->texture, 0);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
}

void qp_shadow_map_begin(QpShadowMap *self, int side)
{
    if (side != self->side)
        create(self, side);
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    glViewport(0, 0, side, side);
    glClear(GL_DEPTH_BUFFER_BIT);

    /* Without this offset, a surface would shade itself in stripes. */
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2.5F, 4);
}

void qp_shadow_map_end(void)
{
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void qp_shadow_map_bind(const QpShadowMap *self)
{
    qp_texture_bind(QP_TEXTURE_UNIT_SHADOWS, GL_TEXTURE_2D, self->texture);
}

void qp_shadow_map_clear(QpShadowMap *self)
{
    glDeleteFramebuffers(1, &self->framebuffer);
    glDeleteTextures(1, &self->texture);
    *self = (QpShadowMap){0};
}
