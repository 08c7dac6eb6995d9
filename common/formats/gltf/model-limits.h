/* The limits on one glTF model. docs/models.md states them for users. */
#pragma once

enum {
    QP_GLTF_MAX_TRIANGLES = 200000,
    QP_GLTF_MAX_PRIMITIVES = 10000,
    QP_GLTF_MAX_NODES = 4096,
    QP_GLTF_MAX_TEXTURES = 32,
    QP_GLTF_MAX_CLIPS = 1000,
    QP_GLTF_MAX_KEYFRAMES = 2000000,
    QP_GLTF_MAX_SIDE_FILES = 256, /* buffers, and as many images */
    QP_GLTF_MAX_DATA_MIB = 128,   /* in all the buffers and images that are used */
    QP_GLTF_MAX_NUMBERS = 20000000,
    QP_GLTF_MAX_JSON_VALUES = 1000000,
};
