#include "formats/gltf/skeleton.h"

#include "base/error.h"
#include "base/i18n.h"

#include <string.h>

static const QpModelNode unmoved = {
    .parent = -1, .rotation = GLMS_QUAT_IDENTITY_INIT, .scale = GLMS_VEC3_ONE_INIT};

/* A mirroring becomes a negative scale along x. */
static void decompose(mat4s matrix, QpModelNode *node)
{
    mat4s rotation = glms_mat4_identity();

    node->translation = glms_vec3(matrix.col[3]);
    node->scale = glms_decompose_scalev(matrix);
    if (glms_mat4_det(matrix) < 0)
        node->scale.x = -node->scale.x;
    for (int i = 0; i < 3; i++) {
        if (node->scale.raw[i] != 0)
            rotation.col[i] = glms_vec4_divs(matrix.col[i], node->scale.raw[i]);
    }
    node->rotation = glms_quat_normalize(glms_mat4_quat(rotation));
}

static bool read_transform(QpGltfNode *node, GError **error)
{
    QpModelNode *rest = &node->rest;
    float matrix[16];

    if (json_object_get(node->json, "matrix") != NULL) {
        if (!qp_gltf_read_floats(node->json, "matrix", 16, matrix, error))
            return false;
        memcpy(&node->local, matrix, sizeof matrix);
        decompose(node->local, rest);
        return true;
    }
    if (!qp_gltf_read_floats(node->json, "translation", 3, rest->translation.raw, error) ||
        !qp_gltf_read_floats(node->json, "rotation", 4, rest->rotation.raw, error) ||
        !qp_gltf_read_floats(node->json, "scale", 3, rest->scale.raw, error))
        return false;

    rest->rotation = glms_quat_normalize(rest->rotation);
    node->local = qp_model_node_matrix(rest);
    return true;
}

static bool adopt_children(QpGltfSkeleton *self, const QpGltfDocument *document, int parent,
                           GError **error)
{
    const json_t *children = json_object_get(qp_gltf_node(self, parent)->json, "children");

    for (gsize i = 0; i < json_array_size(children); i++) {
        QpGltfElement child = qp_gltf_follow(document, "nodes", json_array_get(children, i), error);
        if (child.json == NULL)
            return false;
        if (qp_gltf_node(self, child.position)->rest.parent >= 0)
            return qp_refuse(error, _("its child nodes[%d] has a parent already"), child.position);
        qp_gltf_node(self, child.position)->rest.parent = parent;
    }
    return true;
}

static bool read_nodes(QpGltfSkeleton *self, const QpGltfDocument *document, GError **error)
{
    const json_t *list = qp_gltf_list(document, "nodes");
    if (json_array_size(list) > QP_GLTF_MAX_NODES)
        return qp_refuse(error, _("it has more than the limit of %d nodes"), QP_GLTF_MAX_NODES);

    for (gsize i = 0; i < json_array_size(list); i++) {
        QpGltfNode node = {json_array_get(list, i), unmoved, .in_model = -1};
        g_array_append_val(self->nodes, node);
    }
    for (int i = 0; i < (int)self->nodes->len; i++) {
        if (!read_transform(qp_gltf_node(self, i), error) ||
            !adopt_children(self, document, i, error))
            return qp_gltf_fail_at("nodes", (gsize)i, error);
    }
    return true;
}

/* Returns the node that a reference names, or NULL. */
static QpGltfNode *find_node(const QpGltfSkeleton *self, const QpGltfDocument *document,
                             const json_t *reference, GError **error)
{
    QpGltfElement element = qp_gltf_follow(document, "nodes", reference, error);
    return element.json != NULL ? qp_gltf_node(self, element.position) : NULL;
}

/* Wrong references are passed over here, and reported when the skin or the clip is read. */
static void mark_bones_and_animated(QpGltfSkeleton *self, const QpGltfDocument *document)
{
    const json_t *skins = qp_gltf_list(document, "skins");
    const json_t *animations = qp_gltf_list(document, "animations");

    for (gsize i = 0; i < json_array_size(skins); i++) {
        const json_t *joints = json_object_get(json_array_get(skins, i), "joints");
        for (gsize j = 0; j < json_array_size(joints); j++) {
            QpGltfNode *node = find_node(self, document, json_array_get(joints, j), NULL);
            if (node != NULL)
                node->is_bone = true;
        }
    }
    for (gsize i = 0; i < json_array_size(animations); i++) {
        const json_t *channels = json_object_get(json_array_get(animations, i), "channels");
        for (gsize j = 0; j < json_array_size(channels); j++) {
            const json_t *target = json_object_get(json_array_get(channels, j), "target");
            QpGltfNode *node = find_node(self, document, json_object_get(target, "node"), NULL);
            if (node != NULL)
                node->is_animated = true;
        }
    }
}

/* Marks the roots of the default scene. A file without scenes shows all its nodes. */
static bool mark_scene(QpGltfSkeleton *self, const QpGltfDocument *document, GError **error)
{
    const json_t *scenes = qp_gltf_list(document, "scenes");
    gsize scene = 0;

    for (int i = 0; i < (int)self->nodes->len; i++)
        qp_gltf_node(self, i)->is_in_scene = json_array_size(scenes) == 0;
    if (!qp_gltf_read_size(document->file.json, "scene", &scene, error))
        return false;
    if (scene > 0 && scene >= json_array_size(scenes))
        return qp_gltf_refuse_property("scene", error);

    const json_t *roots = json_object_get(json_array_get(scenes, scene), "nodes");
    for (gsize i = 0; i < json_array_size(roots); i++) {
        QpGltfNode *root = find_node(self, document, json_array_get(roots, i), error);
        if (root == NULL)
            return qp_gltf_fail_at("scenes", scene, error);
        root->is_in_scene = true;
    }
    return true;
}

/* Works out what a node inherits from its parent. */
static void inherit(QpGltfSkeleton *self, int position)
{
    static const QpGltfNode scene = {
        .world = GLMS_MAT4_IDENTITY_INIT, .anchor = -1, .to_anchor = GLMS_MAT4_IDENTITY_INIT};
    QpGltfNode *node = qp_gltf_node(self, position);
    const QpGltfNode *parent =
        node->rest.parent >= 0 ? qp_gltf_node(self, node->rest.parent) : &scene;

    node->is_in_scene |= parent->is_in_scene;
    node->world = glms_mat4_mul(parent->world, node->local);
    node->anchor = node->is_animated ? position : parent->anchor;
    node->to_anchor =
        node->is_animated ? glms_mat4_identity() : glms_mat4_mul(parent->to_anchor, node->local);
}

/* Goes through the tree breadth first. Nodes in a loop have no root, and so are never reached. */
static bool place_nodes(QpGltfSkeleton *self, GError **error)
{
    for (int i = 0; i < (int)self->nodes->len; i++) {
        if (qp_gltf_node(self, i)->rest.parent < 0)
            g_array_append_val(self->order, i);
    }
    for (guint i = 0; i < self->order->len; i++) {
        int position = g_array_index(self->order, int, i);
        const json_t *children = json_object_get(qp_gltf_node(self, position)->json, "children");

        inherit(self, position);
        for (gsize j = 0; j < json_array_size(children); j++) {
            int child = (int)json_number_value(json_array_get(children, j));
            g_array_append_val(self->order, child);
        }
    }
    return self->order->len == self->nodes->len ||
           qp_refuse(error, _("one of its nodes is its own ancestor"));
}

bool qp_gltf_skeleton_read(QpGltfSkeleton *self, const QpGltfDocument *document, QpModel3d *model,
                           GError **error)
{
    self->model = model;
    self->nodes = g_array_new(FALSE, FALSE, sizeof(QpGltfNode));
    self->order = g_array_new(FALSE, FALSE, sizeof(int));
    self->fixed_node = -1;
    if (!read_nodes(self, document, error) || !mark_scene(self, document, error))
        return false;

    mark_bones_and_animated(self, document);
    return place_nodes(self, error);
}

void qp_gltf_skeleton_clear(QpGltfSkeleton *self)
{
    g_clear_pointer(&self->nodes, g_array_unref);
    g_clear_pointer(&self->order, g_array_unref);
}

static int add_node(QpGltfSkeleton *self, const QpModelNode *node, int parent)
{
    GArray *nodes = g_array_append_vals(self->model->nodes, node, 1);

    g_array_index(nodes, QpModelNode, nodes->len - 1).parent = parent;
    return (int)nodes->len - 1;
}

/* Returns the position in the model of a node of the file. Its ancestors are added before it. */
static int use_node(QpGltfSkeleton *self, int position)
{
    QpGltfNode *node = qp_gltf_node(self, position);

    if (node->in_model < 0)
        node->in_model = add_node(self, &node->rest,
                                  node->rest.parent >= 0 ? use_node(self, node->rest.parent) : -1);
    return node->in_model;
}

static bool are_same_joints(const QpModelJoint *a, const QpModelJoint *b)
{
    bool are_same = a->node == b->node;

    for (int i = 0; are_same && i < 4; i++)
        are_same = glms_vec4_eqv(a->inverse_bind.col[i], b->inverse_bind.col[i]);
    return are_same;
}

int qp_gltf_skeleton_use_joint(QpGltfSkeleton *self, int node, mat4s inverse_bind, GError **error)
{
    if (node < 0 && self->fixed_node < 0)
        self->fixed_node = add_node(self, &unmoved, -1);

    QpModelJoint joint = {node >= 0 ? use_node(self, node) : self->fixed_node, inverse_bind};
    GArray *joints = self->model->joints;
    for (guint i = 0; i < joints->len; i++) {
        if (are_same_joints(&g_array_index(joints, QpModelJoint, i), &joint))
            return (int)i;
    }
    if (joints->len == QP_MAX_JOINTS) {
        qp_refuse(error, _("the model has more than the limit of %d bones and moving parts"),
                  QP_MAX_JOINTS);
        return -1;
    }

    self->rest_joints[joints->len] =
        node >= 0 ? glms_mat4_mul(qp_gltf_node(self, node)->world, inverse_bind) : inverse_bind;
    g_array_append_val(joints, joint);
    return (int)joints->len - 1;
}
