/*
 * Reads the tree of nodes of a glTF file. A model gets only the nodes and joints that move its
 * vertices, as the meshes ask for them.
 */
#pragma once

#include "formats/gltf/document.h"
#include "formats/model-3d.h"

typedef struct {
    const json_t *json;
    QpModelNode rest; /* Its parent is a position in the file's list, and may be later. */
    mat4s local;      /* into its parent's coordinates, at rest */
    mat4s world;      /* into the scene's */
    bool is_in_scene;
    bool is_bone;     /* A skin lists it. */
    bool is_animated; /* A clip moves it. */

    /* The nearest animated one among itself and its ancestors, or -1 for the scene. */
    int anchor;
    mat4s to_anchor;

    int in_model; /* its position in the model's nodes, or -1 */
} QpGltfNode;

typedef struct {
    QpModel3d *model;
    GArray *nodes;  /* QpGltfNode, as the file lists them */
    GArray *order;  /* the position of each node, after its parent and its earlier siblings */
    int fixed_node; /* the model's node for what never moves, or -1 */
    mat4s rest_joints[QP_MAX_JOINTS]; /* what each of the model's joints does at rest */
} QpGltfSkeleton;

/* `self` needs clearing even after a failure. */
bool qp_gltf_skeleton_read(QpGltfSkeleton *self, const QpGltfDocument *document, QpModel3d *model,
                           GError **error);
void qp_gltf_skeleton_clear(QpGltfSkeleton *self);

static inline QpGltfNode *qp_gltf_node(const QpGltfSkeleton *self, int position)
{
    return &g_array_index(self->nodes, QpGltfNode, position);
}

/*
 * Returns the model's joint that follows a node of the file, or the scene if `node` is -1. The
 * joint is added if it is new. Returns -1 if there are too many.
 */
int qp_gltf_skeleton_use_joint(QpGltfSkeleton *self, int node, mat4s inverse_bind, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpGltfSkeleton, qp_gltf_skeleton_clear)
