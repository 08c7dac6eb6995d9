#include "render/gl/readback.h"

#include "base/error.h"
#include "base/i18n.h"

#include <epoxy/gl.h>
#include <string.h>

bool qp_readback_bind(QpReadback *self, int width, int height, GError **error)
{
    if (self->framebuffer == 0) {
        glGenFramebuffers(1, &self->framebuffer);
        glGenRenderbuffers(1, &self->colour);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    if (width != self->width || height != self->height) {
        glBindRenderbuffer(GL_RENDERBUFFER, self->colour);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                  self->colour);
        self->width = width;
        self->height = height;
    }
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           qp_refuse(error, _("the graphics driver cannot draw at that size"));
}

GBytes *qp_readback_take(const QpReadback *self, bool is_blue_first)
{
    gsize stride = (gsize)self->width * 4;
    guint8 *pixels = g_malloc_n((gsize)self->height, stride);
    g_autofree guint8 *spare = g_malloc(stride);

    glReadPixels(0, 0, self->width, self->height, is_blue_first ? GL_BGRA : GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels);
    for (guint8 *top = pixels, *bottom = pixels + (gsize)(self->height - 1) * stride; top < bottom;
         top += stride, bottom -= stride) {
        memcpy(spare, top, stride);
        memcpy(top, bottom, stride);
        memcpy(bottom, spare, stride);
    }
    return g_bytes_new_take(pixels, (gsize)self->height * stride);
}

void qp_readback_clear(QpReadback *self)
{
    glDeleteFramebuffers(1, &self->framebuffer);
    glDeleteRenderbuffers(1, &self->colour);
    *self = (QpReadback){0};
}
