#include "render/gl/instances.h"

#include "render/gl/buffer.h"
#include "render/gl/model-buffers.h"
#include "render/gl/texture.h"
#include "render/mesh.h"

enum {
    JOINTS_PER_ROW = 128, /* of the texture; model.glsl has the same number */
    FRAMES_KEPT = 2000,   /* after a model's last use */
};

/* The top three rows of a matrix, whose fourth is always the same. */
typedef struct {
    float rows[3][4];
} Transform;

typedef struct {
    Transform transform;
    guint8 tint[4];      /* and the opacity */
    guint8 highlight[4]; /* and the greyness */
    float first_joint, fill;
} InstanceData;

static const QpAttribute attributes[] = {
    {4, GL_FLOAT, offsetof(InstanceData, transform.rows[0])},
    {4, GL_FLOAT, offsetof(InstanceData, transform.rows[1])},
    {4, GL_FLOAT, offsetof(InstanceData, transform.rows[2])},
    {4, GL_UNSIGNED_BYTE, offsetof(InstanceData, tint), true},
    {4, GL_UNSIGNED_BYTE, offsetof(InstanceData, highlight), true},
    {2, GL_FLOAT, offsetof(InstanceData, first_joint)},
    {0},
};

struct QpInstanceDrawer {
    GHashTable *models; /* QpModel3d → QpModelBuffers */
    guint frame;
    GArray *data;   /* InstanceData */
    GArray *joints; /* Transform */
    GLuint data_buffer, joint_texture;
};

static void free_buffers(gpointer buffers)
{
    qp_model_buffers_free(buffers);
}

QpInstanceDrawer *qp_instance_drawer_new(void)
{
    QpInstanceDrawer *self = g_new0(QpInstanceDrawer, 1);

    self->models = g_hash_table_new_full(NULL, NULL, NULL, free_buffers);
    self->data = g_array_new(FALSE, FALSE, sizeof(InstanceData));
    self->joints = g_array_new(FALSE, TRUE, sizeof(Transform));
    glGenBuffers(1, &self->data_buffer);
    self->joint_texture = qp_texture_new(QP_TEXTURE_UNIT_JOINTS, GL_TEXTURE_2D, GL_NEAREST);
    return self;
}

void qp_instance_drawer_free(QpInstanceDrawer *self)
{
    g_hash_table_unref(self->models);
    g_array_unref(self->data);
    g_array_unref(self->joints);
    glDeleteBuffers(1, &self->data_buffer);
    glDeleteTextures(1, &self->joint_texture);
    g_free(self);
}

static gboolean is_out_of_use(gpointer model, gpointer buffers, gpointer drawer)
{
    return ((QpInstanceDrawer *)drawer)->frame - ((QpModelBuffers *)buffers)->last_frame >
           FRAMES_KEPT;
}

void qp_instance_drawer_next_frame(QpInstanceDrawer *self)
{
    self->frame++;
    g_hash_table_foreach_remove(self->models, is_out_of_use, self);
}

static QpModelBuffers *buffers_of(QpInstanceDrawer *self, const QpModel3d *model)
{
    QpModelBuffers *buffers = g_hash_table_lookup(self->models, model);

    if (buffers == NULL) {
        buffers = qp_model_buffers_new(model);
        g_hash_table_insert(self->models, buffers->model, buffers);
    }
    buffers->last_frame = self->frame;
    return buffers;
}

static Transform transform_of(mat4s matrix)
{
    Transform transform;

    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++)
            transform.rows[row][column] = matrix.raw[column][row];
    }
    return transform;
}

static void add_instance(QpInstanceDrawer *self, const QpInstance *instance)
{
    InstanceData data = {transform_of(instance->matrix), .first_joint = (float)self->joints->len,
                         .fill = instance->fill};

    qp_rgb_premultiply(instance->tint, 1, data.tint);
    qp_rgb_premultiply(instance->highlight, 1, data.highlight);
    data.tint[3] = (guint8)(255 * glm_clamp_zo(instance->opacity));
    data.highlight[3] = (guint8)(255 * instance->greyness);
    g_array_append_val(self->data, data);
    if (instance->model->clips->len == 0)
        return;

    mat4s joints[QP_MAX_JOINTS];
    qp_pose_joints(instance->model, instance->clip, instance->time, joints);
    for (guint i = 0; i < instance->model->joints->len; i++) {
        Transform joint = transform_of(joints[i]);
        g_array_append_val(self->joints, joint);
    }
}

static void upload(QpInstanceDrawer *self, const GArray *instances)
{
    g_array_set_size(self->data, 0);
    g_array_set_size(self->joints, 0);
    for (guint i = 0; i < instances->len; i++)
        add_instance(self, &g_array_index(instances, QpInstance, i));
    glBindBuffer(GL_ARRAY_BUFFER, self->data_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(self->data->len * sizeof(InstanceData)),
                 self->data->data, GL_STREAM_DRAW);

    guint n_rows = (self->joints->len + JOINTS_PER_ROW - 1) / JOINTS_PER_ROW;
    if (n_rows > 0) {
        g_array_set_size(self->joints, n_rows * JOINTS_PER_ROW);
        qp_texture_bind(QP_TEXTURE_UNIT_JOINTS, GL_TEXTURE_2D, self->joint_texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 3 * JOINTS_PER_ROW, (GLsizei)n_rows, 0, GL_RGBA,
                     GL_FLOAT, self->joints->data);
    }
}

static void draw_part(QpModelBuffers *buffers, QpPrograms *programs, const QpModelPart *part,
                      guint count)
{
    bool is_textured = part->texture >= 0 && qp_model_buffers_bind_texture(buffers, part->texture);
    GLuint program = qp_programs_use(programs, QP_PROGRAM_MODEL,
                                     (buffers->is_skinned ? QP_SHADER_SKINNED : QP_SHADER_PLAIN) |
                                         (is_textured ? QP_SHADER_TEXTURED : QP_SHADER_PLAIN));

    if (is_textured)
        glUniform1f(glGetUniformLocation(program, "u_alpha_cutoff"), part->alpha_cutoff);
    if (part->is_double_sided)
        glDisable(GL_CULL_FACE);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)part->n_indices, GL_UNSIGNED_INT,
                            GSIZE_TO_POINTER(part->first_index * sizeof(guint32)), (GLsizei)count);
    glEnable(GL_CULL_FACE);
}

static void draw_batch(QpInstanceDrawer *self, QpPrograms *programs, const QpModel3d *model,
                       guint first, guint count)
{
    QpModelBuffers *buffers = buffers_of(self, model);

    glBindVertexArray(buffers->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, self->data_buffer);
    qp_attributes_enable(attributes, QP_FIRST_INSTANCE_ATTRIBUTE, sizeof(InstanceData),
                         first * sizeof(InstanceData), 1);
    for (guint i = 0; i < model->parts->len; i++)
        draw_part(buffers, programs, &g_array_index(model->parts, QpModelPart, i), count);
}

static int compare_batches(gconstpointer a, gconstpointer b)
{
    const QpInstance *first = a;
    const QpInstance *second = b;
    guintptr first_model = (guintptr)first->model;
    guintptr second_model = (guintptr)second->model;

    if ((first->opacity < 1) != (second->opacity < 1))
        return first->opacity < 1 ? 1 : -1;
    return (first_model > second_model) - (first_model < second_model);
}

void qp_instance_drawer_draw(QpInstanceDrawer *self, QpPrograms *programs, GArray *instances)
{
    if (instances->len == 0)
        return;

    g_array_sort(instances, compare_batches);
    upload(self, instances);

    const QpInstance *sorted = (const QpInstance *)instances->data;
    for (guint first = 0, end = 0; first < instances->len; first = end) {
        while (end < instances->len && compare_batches(&sorted[first], &sorted[end]) == 0)
            end++;
        if (sorted[first].opacity < 1)
            glEnable(GL_BLEND);
        draw_batch(self, programs, sorted[first].model, first, end - first);
        glDisable(GL_BLEND);
    }
}

GArray *qp_instance_drawer_bounds(QpInstanceDrawer *self, const GArray *instances)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(QpBounds));

    for (guint i = 0; i < instances->len; i++) {
        const QpInstance *instance = &g_array_index(instances, QpInstance, i);
        const QpModelBuffers *buffers = buffers_of(self, instance->model);
        vec3s room = glms_vec3_broadcast(buffers->is_skinned ? 0.06F : 0.02F);
        vec3s box[] = {glms_vec3_sub(buffers->bounds.min, room),
                       glms_vec3_add(buffers->bounds.max, room)};
        vec3s placed[2];

        glms_aabb_transform(box, instance->matrix, placed);
        g_array_append_vals(all, &(QpBounds){placed[0], placed[1]}, 1);
    }
    return all;
}
