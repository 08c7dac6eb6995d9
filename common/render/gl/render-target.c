#include "render/gl/render-target.h"

static GLuint attach(const QpRenderTarget *self, GLenum attachment, GLenum format)
{
    GLuint renderbuffer = 0;
    GLint max_samples = 0;

    glGetIntegerv(GL_MAX_SAMPLES, &max_samples);
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER,
                                     self->samples < max_samples ? self->samples : max_samples,
                                     format, self->width, self->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    return renderbuffer;
}

void qp_render_target_bind(QpRenderTarget *self, int width, int height, int samples)
{
    if (width != self->width || height != self->height || samples != self->samples) {
        qp_render_target_clear(self);
        *self = (QpRenderTarget){.width = width, .height = height, .samples = samples};
        glGenFramebuffers(1, &self->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
        self->colour = attach(self, GL_COLOR_ATTACHMENT0, GL_RGBA8);
        self->depth = attach(self, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    glViewport(0, 0, width, height);
}

void qp_render_target_copy(const QpRenderTarget *self, GLuint framebuffer, GLbitfield mask)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, self->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, self->width, self->height, 0, 0, self->width, self->height, mask,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void qp_render_target_clear(QpRenderTarget *self)
{
    glDeleteFramebuffers(1, &self->framebuffer);
    glDeleteRenderbuffers(1, &self->colour);
    glDeleteRenderbuffers(1, &self->depth);
    *self = (QpRenderTarget){0};
}
