/* Reads the animations of a glTF file as a model's clips. */
#pragma once

#include "formats/gltf/skeleton.h"

/*
 * Adds a clip for each animation to the skeleton's model, which must have all its meshes. Every
 * clip starts at time 0, and has a name that no other has.
 */
bool qp_gltf_read_animations(QpGltfDocument *document, const QpGltfSkeleton *skeleton,
                             GError **error);
