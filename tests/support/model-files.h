/* Small glTF files for tests. JSON is written with ' in place of ". */
#pragma once

#include "formats/gltf/reader.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

#define PRIMITIVE "meshes/0/primitives/0/"

/* One node with one triangle, (0,0,0) (1,0,0) (0,1,0), whose positions are accessor 0. */
json_t *triangle_gltf(void);

/* Sets what a path such as "nodes/0/scale" leads to. NULL removes it. A list grows by one. */
void gltf_set(json_t *gltf, const char *path, const char *value);

/* Adds a buffer in a data URI, and a view of all of it. Returns the view's position. */
int gltf_add_view(json_t *gltf, gconstpointer data, gsize size);

/* Adds an accessor with its own view and buffer, and refers to it at `path`. */
void gltf_set_accessor(json_t *gltf, const char *path, const char *type, int component_type,
                       gconstpointer data, gsize size);

#define GLTF_SET_ARRAY(gltf, path, type, code, Number, ...)                  \
    gltf_set_accessor(gltf, path, type, code, (const Number[]){__VA_ARGS__}, \
                      sizeof((const Number[]){__VA_ARGS__}))
#define gltf_set_floats(gltf, path, type, ...) \
    GLTF_SET_ARRAY(gltf, path, type, 5126, float, __VA_ARGS__)
#define gltf_set_bytes(gltf, path, type, ...) \
    GLTF_SET_ARRAY(gltf, path, type, 5121, guint8, __VA_ARGS__)

/* Adds a clip that moves node 0 from the origin to (x, 0, 0) in one second. */
void gltf_add_clip(json_t *gltf, const char *name, float x);

/* Gives the triangle a material whose texture has this URI. */
void gltf_set_texture(json_t *gltf, const char *uri);

/* Adds a bone "handslot.r" that holds triangles: "Knife_Offhand", "Sword" and "Axe". */
void gltf_add_slot(json_t *gltf);

/* These write to the scratch folder. A .glb gets the first buffer as its binary chunk. */
void put_gltf(const char *name, const json_t *gltf);
void put_png(const char *name, guint8 red);

/* Moves the first buffer to a file in the scratch folder, to which the model refers as `uri`. */
void gltf_move_buffer_out(json_t *gltf, const char *name, const char *uri);

/* Reads a model that lies in the scratch folder. The first must succeed. */
QpGltf *read_gltf(const json_t *gltf);
QpGltf *try_gltf(const json_t *gltf, GError **error);

/* Returns where the corner at a position in the indices is, at a time in a clip or at rest. */
vec3s posed_corner(const QpModel3d *model, guint corner, const QpModelClip *clip, float time);

#define assert_vec3(vector, ex, ey, ez)                             \
    do {                                                            \
        vec3s actual_vector = (vector);                             \
        g_assert_cmpfloat_with_epsilon(actual_vector.x, ex, 0.005); \
        g_assert_cmpfloat_with_epsilon(actual_vector.y, ey, 0.005); \
        g_assert_cmpfloat_with_epsilon(actual_vector.z, ez, 0.005); \
    } while (0)
