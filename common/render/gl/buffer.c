#include "render/gl/buffer.h"

static void describe(GLuint location, GLint size, GLenum type, gsize offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, type, type != GL_FLOAT, sizeof(QpVertex),
                          GSIZE_TO_POINTER(offset));
}

static void create(QpBuffer *self)
{
    glGenVertexArrays(1, &self->vertex_array);
    glGenBuffers(1, &self->vertex_buffer);
    glBindVertexArray(self->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, self->vertex_buffer);
    describe(0, 3, GL_FLOAT, offsetof(QpVertex, position));
    describe(1, 3, GL_FLOAT, offsetof(QpVertex, texel));
    describe(2, 4, GL_UNSIGNED_BYTE, offsetof(QpVertex, colour));
}

void qp_buffer_upload(QpBuffer *self, const GArray *mesh)
{
    self->count = (GLsizei)mesh->len;
    if (self->count == 0)
        return;
    if (self->vertex_array == 0)
        create(self);
    glBindBuffer(GL_ARRAY_BUFFER, self->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->len * sizeof(QpVertex)), mesh->data,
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

void qp_buffer_draw_ground(QpBuffer *self, QpBounds bounds)
{
    g_autoptr(GArray) mesh = qp_mesh_new();
    qp_mesh_add_quad(mesh, (QpVertex[]){{qp_vec3(bounds.min.x, 0, bounds.min.z)},
                                        {qp_vec3(bounds.min.x, 0, bounds.max.z)},
                                        {qp_vec3(bounds.max.x, 0, bounds.max.z)},
                                        {qp_vec3(bounds.max.x, 0, bounds.min.z)}});
    qp_buffer_upload(self, mesh);
    qp_buffer_draw(self);
}
