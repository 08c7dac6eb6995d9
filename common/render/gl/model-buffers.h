/* One 3D model on the GPU: its vertices, its indices and its textures. */
#pragma once

#include "render/gl/api.h"
#include "render/image.h"
#include "render/pose.h"

enum {
    QP_FIRST_INSTANCE_ATTRIBUTE = 7, /* The inputs before it are those of a vertex. */
};

typedef struct {
    GLuint name;
    QpImage image; /* that it was last filled from */
} QpModelBufferTexture;

typedef struct {
    QpModel3d *model;
    GLuint vertex_array, vertex_buffer, index_buffer;
    QpModelBufferTexture *textures;
    bool is_skinned; /* Otherwise its vertices are already in the only pose that it has. */
    QpBounds bounds; /* at rest */
    guint last_frame;
} QpModelBuffers;

QpModelBuffers *qp_model_buffers_new(const QpModel3d *model);
void qp_model_buffers_free(QpModelBuffers *self);

/* Binds one of the textures. Returns false if it is still being decoded, or cannot be. */
bool qp_model_buffers_bind_texture(QpModelBuffers *self, int texture);
