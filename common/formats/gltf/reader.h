/* Reads a glTF 2.0 file, as .glb or .gltf. Any thread may call these. */
#pragma once

#include "formats/gltf/model-limits.h"
#include "formats/model-3d.h"

/*
 * Something that a character can hold. Asset packs put all of a character's weapons and shields
 * under a bone whose name has "slot" or "socket" in it, and only one of them is meant to show.
 */
typedef struct {
    char *slot, *name;
} QpGltfItem;

/* What a file holds. It is reference-counted, and never changes. */
typedef struct {
    QpModel3d *model;   /* at the file's own scale, with every item and clip */
    GArray *items;      /* QpGltfItem, in the file's order */
    GArray *part_items; /* for each of the model's parts, a position in `items` or -1 */

    /* For each of the model's textures, its position in the file's list of images. */
    int texture_images[QP_GLTF_MAX_TEXTURES];
} QpGltf;

/* `path` is where the file lies, from which its buffers and images are found. */
QpGltf *qp_gltf_read(GBytes *contents, const char *path, GError **error);

QpGltf *qp_gltf_ref(const QpGltf *self);
void qp_gltf_unref(QpGltf *self);

/* These return a position in `items` or in the model's clips, or -1. NULL names any item. */
int qp_gltf_find_item(const QpGltf *self, const char *slot, const char *name);
int qp_gltf_find_clip(const QpGltf *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpGltf, qp_gltf_unref)
