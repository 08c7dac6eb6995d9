/* A multisampled target with depth, which a GtkGLArea does not offer. */
#pragma once

#include <epoxy/gl.h>

/* All zero is a valid start. */
typedef struct {
    GLuint framebuffer, colour, depth;
    int width, height, samples;
    GLint destination;
} QpRenderTarget;

/* Draws into the canvas until it ends, when the picture goes to the framebuffer that was bound. */
void qp_render_target_begin(QpRenderTarget *self, int width, int height, int samples);
void qp_render_target_end(QpRenderTarget *self);

void qp_render_target_clear(QpRenderTarget *self);
