#include "render/gl/model-buffers.h"

#include "render/gl/buffer.h"
#include "render/gl/texture.h"
#include "render/model-file.h"

static const QpAttribute attributes[] = {
    {3, GL_FLOAT, offsetof(QpModelVertex, position)},
    {3, GL_FLOAT, offsetof(QpModelVertex, normal)},
    {2, GL_FLOAT, offsetof(QpModelVertex, uv)},
    {4, GL_UNSIGNED_BYTE, offsetof(QpModelVertex, colour), true},
    {4, GL_UNSIGNED_BYTE, offsetof(QpModelVertex, joints)},
    {4, GL_UNSIGNED_BYTE, offsetof(QpModelVertex, weights), true},
    {2, GL_UNSIGNED_BYTE, offsetof(QpModelVertex, side_tint), true},
    {0},
};

/* Returns a copy of the vertices in the rest pose. */
static GArray *posed_vertices(const QpModel3d *model)
{
    GArray *vertices = g_array_copy(model->vertices);
    mat4s joints[QP_MAX_JOINTS];

    qp_pose_joints(model, NULL, 0, joints);
    for (guint i = 0; i < vertices->len; i++) {
        QpModelVertex *vertex = &g_array_index(vertices, QpModelVertex, i);
        mat4s matrix = qp_pose_vertex_matrix(vertex, joints);
        vertex->position = glms_mat4_mulv3(matrix, vertex->position, 1);
        vertex->normal = glms_mat4_mulv3(matrix, vertex->normal, 0);
    }
    return vertices;
}

QpModelBuffers *qp_model_buffers_new(const QpModel3d *model)
{
    QpModelBuffers *self = g_new(QpModelBuffers, 1);
    bool is_skinned = model->clips->len > 0;
    g_autoptr(GArray) vertices = is_skinned ? g_array_ref(model->vertices) : posed_vertices(model);

    *self = (QpModelBuffers){qp_model_3d_ref(model),
                             .textures = g_new0(QpModelBufferTexture, model->textures->len),
                             .is_skinned = is_skinned, .bounds = qp_pose_idle_bounds(model)};
    glGenVertexArrays(1, &self->vertex_array);
    glGenBuffers(1, &self->vertex_buffer);
    glGenBuffers(1, &self->index_buffer);
    glBindVertexArray(self->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, self->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertices->len * sizeof(QpModelVertex)),
                 vertices->data, GL_STATIC_DRAW);
    qp_attributes_enable(attributes, 0, sizeof(QpModelVertex), 0, 0);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, self->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(model->indices->len * sizeof(guint32)),
                 model->indices->data, GL_STATIC_DRAW);
    return self;
}

void qp_model_buffers_free(QpModelBuffers *self)
{
    for (guint i = 0; i < self->model->textures->len; i++)
        glDeleteTextures(1, &self->textures[i].name);
    glDeleteVertexArrays(1, &self->vertex_array);
    glDeleteBuffers(1, &self->vertex_buffer);
    glDeleteBuffers(1, &self->index_buffer);
    qp_model_3d_unref(self->model);
    g_free(self->textures);
    g_free(self);
}

static GLuint upload_texture(const QpModelTexture *source, const QpImagePixels *pixels)
{
    gsize count = (gsize)pixels->width * (gsize)pixels->height;
    g_autofree guint32 *rgba = g_memdup2(pixels->argb, count * sizeof(guint32));
    GLuint texture = qp_texture_new(QP_TEXTURE_UNIT_MODEL, GL_TEXTURE_2D,
                                    source->is_pixelated ? GL_NEAREST : GL_LINEAR);

    if (source->is_clamped)
        qp_texture_clamp();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    qp_pixels_to_rgba(rgba, count);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels->width, pixels->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, rgba);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

bool qp_model_buffers_bind_texture(QpModelBuffers *self, int texture)
{
    QpImage image = qp_model_texture_image(self->model, texture);
    const QpImagePixels *pixels = qp_image_pixels(image);
    QpModelBufferTexture *kept = &self->textures[texture];
    if (pixels == NULL)
        return false;

    if (kept->image != image) {
        glDeleteTextures(1, &kept->name);
        *kept = (QpModelBufferTexture){
            upload_texture(&g_array_index(self->model->textures, QpModelTexture, texture), pixels),
            image};
    }
    qp_texture_bind(QP_TEXTURE_UNIT_MODEL, GL_TEXTURE_2D, kept->name);
    return true;
}
