#include "formats/model-3d.h"

static void clear_texture(gpointer texture)
{
    g_bytes_unref(((QpModelTexture *)texture)->encoded);
}

static void clear_channel(gpointer channel)
{
    g_array_unref(((QpModelChannel *)channel)->keys);
}

static void clear_clip(gpointer data)
{
    QpModelClip *clip = data;
    g_free(clip->name);
    g_array_unref(clip->channels);
}

static GArray *new_array(guint element_size, GDestroyNotify clear)
{
    GArray *array = g_array_new(FALSE, TRUE, element_size);
    g_array_set_clear_func(array, clear);
    return array;
}

QpModel3d *qp_model_3d_new(void)
{
    QpModel3d *self = g_atomic_rc_box_new0(QpModel3d);

    self->vertices = new_array(sizeof(QpModelVertex), NULL);
    self->indices = new_array(sizeof(guint32), NULL);
    self->parts = new_array(sizeof(QpModelPart), NULL);
    self->textures = new_array(sizeof(QpModelTexture), clear_texture);
    self->nodes = new_array(sizeof(QpModelNode), NULL);
    self->joints = new_array(sizeof(QpModelJoint), NULL);
    self->clips = new_array(sizeof(QpModelClip), clear_clip);
    self->fit = glms_mat4_identity();
    for (int motion = 0; motion < QP_N_MOTIONS; motion++)
        self->motion_clips[motion] = -1;
    return self;
}

QpModel3d *qp_model_3d_ref(const QpModel3d *self)
{
    return g_atomic_rc_box_acquire((QpModel3d *)self);
}

static void clear_model(gpointer data)
{
    QpModel3d *self = data;

    g_array_unref(self->vertices);
    g_array_unref(self->indices);
    g_array_unref(self->parts);
    g_array_unref(self->textures);
    g_array_unref(self->nodes);
    g_array_unref(self->joints);
    g_array_unref(self->clips);
}

void qp_model_3d_unref(QpModel3d *self)
{
    g_atomic_rc_box_release_full(self, clear_model);
}

QpModelClip *qp_model_3d_add_clip(QpModel3d *self, const char *name)
{
    QpModelClip clip = {g_strdup(name), 0, new_array(sizeof(QpModelChannel), clear_channel)};

    g_array_append_val(self->clips, clip);
    return &g_array_index(self->clips, QpModelClip, self->clips->len - 1);
}

QpModelChannel *qp_model_clip_add_channel(QpModelClip *self, int node, QpChannelProperty property)
{
    QpModelChannel channel = {node, property, .keys = new_array(sizeof(QpKeyframe), NULL)};

    g_array_append_val(self->channels, channel);
    return &g_array_index(self->channels, QpModelChannel, self->channels->len - 1);
}

mat4s qp_model_node_matrix(const QpModelNode *node)
{
    mat4s matrix = glms_scale(glms_quat_mat4(node->rotation), node->scale);
    matrix.col[3] = glms_vec4(node->translation, 1);
    return matrix;
}
