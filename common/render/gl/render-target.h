/* A framebuffer with colour and depth. A GtkGLArea's own has no multisampling. */
#pragma once

#include "render/gl/api.h"

/* Initialise it with zeros. */
typedef struct {
    GLuint framebuffer, colour, depth;
    int width, height, samples;
} QpRenderTarget;

/* Directs drawing into the target. What it holds is lost if its size or its samples change. */
void qp_render_target_bind(QpRenderTarget *self, int width, int height, int samples);

/* Copies the buffers in `mask` to a framebuffer of the same size, and leaves that one bound. */
void qp_render_target_copy(const QpRenderTarget *self, GLuint framebuffer, GLbitfield mask);

void qp_render_target_clear(QpRenderTarget *self);
