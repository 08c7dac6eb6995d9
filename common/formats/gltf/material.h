/* Reduces a glTF material to what Qipan draws: a colour, one texture, a glow and a cut-out. */
#pragma once

#include "formats/gltf/document.h"
#include "formats/model-3d.h"

typedef struct {
    QpModelPart part; /* without a range of indices */
    vec4s colour;     /* linear, not sRGB */
    bool is_opaque;   /* Every opacity counts as 1. */
    float glow;       /* from 0 to 1 */
    gsize uv_set;     /* the n of the attribute TEXCOORD_n */
    vec2s uv_offset, uv_scale;
    float uv_rotation;
} QpGltfMaterial;

/* Reads a material, and adds its texture to the model. A NULL `reference` gives the default one. */
bool qp_gltf_read_material(QpGltfDocument *document, const json_t *reference, QpModel3d *model,
                           QpGltfMaterial *material, GError **error);

/* Sets a vertex's colour, glow and texture coordinates from the linear colour and `uv` of its file.
 */
void qp_gltf_material_apply(const QpGltfMaterial *self, vec4s colour, vec2s uv,
                            QpModelVertex *vertex);
