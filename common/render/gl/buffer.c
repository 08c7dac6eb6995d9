#include "render/gl/buffer.h"

#include "render/decal.h"
#include "render/mark-mesh.h"
#include "render/mesh.h"

const QpAttribute qp_vertex_attributes[] = {
    {3, GL_FLOAT, offsetof(QpVertex, position)},
    {3, GL_FLOAT, offsetof(QpVertex, normal)},
    {3, GL_FLOAT, offsetof(QpVertex, texel)},
    {4, GL_UNSIGNED_BYTE, offsetof(QpVertex, colour), true},
    {2, GL_FLOAT, offsetof(QpVertex, inset)},
    {0},
};

const QpAttribute qp_decal_attributes[] = {
    {3, GL_FLOAT, offsetof(QpDecalVertex, position)},
    {2, GL_FLOAT, offsetof(QpDecalVertex, in_shape)},
    {3, GL_FLOAT, offsetof(QpDecalVertex, shape)},
    {4, GL_FLOAT, offsetof(QpDecalVertex, wave)},
    {4, GL_UNSIGNED_BYTE, offsetof(QpDecalVertex, colour), true},
    {0},
};

const QpAttribute qp_mark_attributes[] = {
    {3, GL_FLOAT, offsetof(QpMarkVertex, position)},
    {2, GL_FLOAT, offsetof(QpMarkVertex, local)},
    {4, GL_UNSIGNED_BYTE, offsetof(QpMarkVertex, mark)},
    {0},
};

void qp_attributes_enable(const QpAttribute *attributes, GLuint first, gsize stride, gsize offset,
                          GLuint divisor)
{
    for (GLuint i = 0; attributes[i].size > 0; i++) {
        glEnableVertexAttribArray(first + i);
        glVertexAttribPointer(first + i, attributes[i].size, attributes[i].type,
                              attributes[i].is_normalised, (GLsizei)stride,
                              GSIZE_TO_POINTER(offset + attributes[i].offset));
        glVertexAttribDivisor(first + i, divisor);
    }
}

void qp_buffer_upload(QpBuffer *self, const GArray *vertices, const QpAttribute *attributes)
{
    gsize stride = g_array_get_element_size((GArray *)vertices);

    self->count = (GLsizei)vertices->len;
    if (self->count == 0)
        return;
    if (self->vertex_array == 0) {
        glGenVertexArrays(1, &self->vertex_array);
        glGenBuffers(1, &self->vertex_buffer);
        glBindVertexArray(self->vertex_array);
        glBindBuffer(GL_ARRAY_BUFFER, self->vertex_buffer);
        qp_attributes_enable(attributes, 0, stride, 0, 0);
    }
    glBindBuffer(GL_ARRAY_BUFFER, self->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertices->len * stride), vertices->data,
                 GL_DYNAMIC_DRAW);
}

void qp_buffer_draw(const QpBuffer *self)
{
    if (self->count > 0) {
        glBindVertexArray(self->vertex_array);
        glDrawArrays(GL_TRIANGLES, 0, self->count);
    }
}

void qp_buffer_clear(QpBuffer *self)
{
    glDeleteVertexArrays(1, &self->vertex_array);
    glDeleteBuffers(1, &self->vertex_buffer);
    *self = (QpBuffer){0};
}
