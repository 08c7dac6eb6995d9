/* A mesh on the GPU. It belongs to one context, since windows do not share vertex arrays. */
#pragma once

#include "render/gl/api.h"

#include <glib.h>

/* One input of a vertex shader. A list of them ends with a `size` of 0. */
typedef struct {
    GLint size;
    GLenum type;
    gsize offset;
    bool is_normalised; /* Bytes are scaled to run from 0 to 1. */
} QpAttribute;

/* The inputs of QpVertex, QpDecalVertex and QpMarkVertex. */
extern const QpAttribute qp_vertex_attributes[];
extern const QpAttribute qp_decal_attributes[];
extern const QpAttribute qp_mark_attributes[];

/*
 * Points consecutive inputs, from `first`, at the bound buffer from `offset` on. They advance with
 * each instance if `divisor` is 1, and with each vertex if it is 0.
 */
void qp_attributes_enable(const QpAttribute *attributes, GLuint first, gsize stride, gsize offset,
                          GLuint divisor);

/* A zeroed buffer is empty. It must always be given the same kind of vertex. */
typedef struct {
    GLuint vertex_array, vertex_buffer;
    GLsizei count;
} QpBuffer;

void qp_buffer_upload(QpBuffer *self, const GArray *vertices, const QpAttribute *attributes);
void qp_buffer_draw(const QpBuffer *self);
void qp_buffer_clear(QpBuffer *self);
