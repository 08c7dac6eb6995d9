/* A mesh on the GPU. It belongs to one context, since windows do not share vertex arrays. */
#pragma once

#include "render/gl/program.h"
#include "render/mesh.h"

/* A zeroed buffer is empty. */
typedef struct {
    GLuint vertex_array, vertex_buffer;
    GLsizei count;
} QpBuffer;

void qp_buffer_upload(QpBuffer *self, const GArray *mesh);
void qp_buffer_draw(const QpBuffer *self);
void qp_buffer_clear(QpBuffer *self);

/* Fills the buffer with one horizontal rectangle, and draws it. */
void qp_buffer_draw_ground(QpBuffer *self, QpBounds bounds);
