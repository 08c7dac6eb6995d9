/* Adds the meshes of a glTF file to a model, with one part for each primitive that has triangles.
 */
#pragma once

#include "formats/gltf/skeleton.h"

typedef struct {
    QpGltfDocument *document;
    QpGltfSkeleton *skeleton;
    guint n_primitives, n_triangles; /* so far, including those that are not drawn */
} QpGltfMeshReader;

/* Adds the mesh of a node to the skeleton's model. */
bool qp_gltf_read_mesh(QpGltfMeshReader *self, const QpGltfNode *node, GError **error);
