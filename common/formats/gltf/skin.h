/* Binds the vertices of a skinned glTF mesh to a model's joints. */
#pragma once

#include "formats/gltf/accessor.h"
#include "formats/gltf/skeleton.h"

enum {
    QP_GLTF_WEIGHT_SETS = 2, /* each of four joints. Further sets are ignored. */
};

typedef struct {
    const QpGltfDocument *document;
    QpGltfSkeleton *skeleton;
    QpGltfElement element;
    const QpGltfAccessor *inverse_binds; /* or NULL for identities */
    guint n_joints;
    int *in_model; /* for each joint, its position in the model plus 1, or 0 */
} QpGltfSkin;

/* The attributes JOINTS_n and WEIGHTS_n of a primitive. Either may be NULL. */
typedef struct {
    const QpGltfAccessor *joints, *weights;
} QpGltfWeightSet;

/* `self` must be zeroed, and needs clearing even after a failure. */
bool qp_gltf_skin_read(QpGltfSkin *self, QpGltfDocument *document, QpGltfSkeleton *skeleton,
                       const json_t *reference, GError **error);
void qp_gltf_skin_clear(QpGltfSkin *self);

/* Gives a vertex the four heaviest joints of one element of the sets. The first set is complete. */
bool qp_gltf_skin_bind(QpGltfSkin *self, const QpGltfWeightSet *sets, guint element,
                       QpModelVertex *vertex, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpGltfSkin, qp_gltf_skin_clear)
