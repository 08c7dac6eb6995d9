#include "render/pose.h"

const QpModelClip *qp_model_3d_clip(const QpModel3d *self, QpMotion motion)
{
    int clip = self->motion_clips[motion];
    return clip >= 0 ? &g_array_index(self->clips, QpModelClip, clip) : NULL;
}

/* Returns the last keyframe at or before a time, or else the first. */
static guint key_before(const GArray *keys, float time)
{
    guint low = 0;
    guint high = keys->len;

    while (high - low > 1) {
        guint middle = (low + high) / 2;
        if (g_array_index(keys, QpKeyframe, middle).time <= time)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static vec4s value_of(const QpKeyframe *key)
{
    return (vec4s){{key->value[0], key->value[1], key->value[2], key->value[3]}};
}

static void apply_channel(const QpModelChannel *channel, float time, QpModelNode *node)
{
    guint position = key_before(channel->keys, time);
    const QpKeyframe *before = &g_array_index(channel->keys, QpKeyframe, position);
    const QpKeyframe *after = position + 1 < channel->keys->len ? before + 1 : before;
    float span = after->time - before->time;
    float share = span > 0 && !channel->is_stepped ? glm_clamp_zo((time - before->time) / span) : 0;
    vec4s from = value_of(before);
    vec4s to = value_of(after);

    if (channel->property == QP_CHANNEL_ROTATION) {
        /* A quaternion and its negation are the same rotation. The nearer one is the short way. */
        vec4s mixed =
            glms_vec4_lerp(from, glms_vec4_dot(from, to) < 0 ? glms_vec4_negate(to) : to, share);
        node->rotation = glms_quat_normalize((versors){{mixed.x, mixed.y, mixed.z, mixed.w}});
    } else if (channel->property == QP_CHANNEL_TRANSLATION) {
        node->translation = glms_vec3(glms_vec4_lerp(from, to, share));
    } else {
        node->scale = glms_vec3(glms_vec4_lerp(from, to, share));
    }
}

void qp_pose_joints(const QpModel3d *model, const QpModelClip *clip, float time, mat4s *joints)
{
    guint n_nodes = model->nodes->len;
    g_autofree QpModelNode *nodes = g_memdup2(model->nodes->data, n_nodes * sizeof *nodes);
    g_autofree mat4s *placed = g_new(mat4s, n_nodes);

    for (guint i = 0; clip != NULL && i < clip->channels->len; i++) {
        const QpModelChannel *channel = &g_array_index(clip->channels, QpModelChannel, i);
        apply_channel(channel, time, &nodes[channel->node]);
    }
    for (guint i = 0; i < n_nodes; i++) {
        placed[i] = glms_mat4_mul(nodes[i].parent >= 0 ? placed[nodes[i].parent] : model->fit,
                                  qp_model_node_matrix(&nodes[i]));
    }
    for (guint i = 0; i < model->joints->len; i++) {
        const QpModelJoint *joint = &g_array_index(model->joints, QpModelJoint, i);
        joints[i] = glms_mat4_mul(placed[joint->node], joint->inverse_bind);
    }
}

mat4s qp_pose_vertex_matrix(const QpModelVertex *vertex, const mat4s *joints)
{
    mat4s sum = GLMS_MAT4_ZERO_INIT;

    for (int i = 0; i < QP_JOINTS_PER_VERTEX; i++) {
        for (int column = 0; vertex->weights[i] > 0 && column < 4; column++) {
            sum.col[column] = glms_vec4_muladds(joints[vertex->joints[i]].col[column],
                                                (float)vertex->weights[i] / 255, sum.col[column]);
        }
    }
    return sum;
}

QpBounds qp_pose_idle_bounds(const QpModel3d *model)
{
    mat4s joints[QP_MAX_JOINTS];
    QpBounds bounds = {glms_vec3_broadcast(G_MAXFLOAT), glms_vec3_broadcast(-G_MAXFLOAT)};

    qp_pose_joints(model, qp_model_3d_clip(model, QP_MOTION_IDLE), 0, joints);
    for (guint i = 0; i < model->vertices->len; i++) {
        const QpModelVertex *vertex = &g_array_index(model->vertices, QpModelVertex, i);
        vec3s point = glms_mat4_mulv3(qp_pose_vertex_matrix(vertex, joints), vertex->position, 1);
        bounds = (QpBounds){glms_vec3_minv(bounds.min, point), glms_vec3_maxv(bounds.max, point)};
    }
    return bounds;
}
