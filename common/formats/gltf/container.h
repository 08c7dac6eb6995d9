/* Reads and writes the outer layer of a glTF file: JSON, and in a .glb also binary data. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

typedef struct {
    json_t *json;   /* an object */
    GBytes *binary; /* the binary chunk of a .glb, or NULL */
    bool is_glb;
} QpGltfContainer;

/* Returns "glb" or "gltf", judging by how the file begins; or NULL. */
const char *qp_gltf_file_kind(GBytes *bytes, GError **error);

/* Fails unless the file is glTF 2. `self` must be zeroed, and needs clearing in any case. */
bool qp_gltf_container_read(QpGltfContainer *self, GBytes *bytes, GError **error);
GBytes *qp_gltf_container_write(const QpGltfContainer *self);
void qp_gltf_container_clear(QpGltfContainer *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpGltfContainer, qp_gltf_container_clear)
