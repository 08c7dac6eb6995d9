/* A multisampled target with depth, which a GtkGLArea does not offer. */
#pragma once

#include <epoxy/gl.h>

/* All zero is a valid start. */
typedef struct {
    GLuint framebuffer, colour, depth;
    int width, height, samples;
    GLint destination;
} QpCanvas;

/* Draws into the canvas until it ends, when the picture goes to the framebuffer that was bound. */
void qp_canvas_begin(QpCanvas *self, int width, int height, int samples);
void qp_canvas_end(QpCanvas *self);

void qp_canvas_clear(QpCanvas *self);
