/* A framebuffer with multisampling and depth. A GtkGLArea's own has no multisampling. */
#pragma once

#include "render/gl/api.h"

/* Initialise it with zeros. */
typedef struct {
    GLuint framebuffer, colour, depth;
    int width, height, samples;
    GLint destination;
} QpRenderTarget;

/*
 * Redirects drawing into the target. Ending copies the picture to the framebuffer that was bound
 * before.
 */
void qp_render_target_begin(QpRenderTarget *self, int width, int height, int samples);
void qp_render_target_end(QpRenderTarget *self);

void qp_render_target_clear(QpRenderTarget *self);
