/*
 * A glTF file that is being read: its JSON, and the bytes that the JSON refers to. Buffers and
 * images are loaded on first use, so a file that nothing needs may be missing.
 *
 * An error begins with its place in the JSON, as in "meshes[0]: accessors[3]: ".
 */
#pragma once

#include "formats/gltf/container.h"
#include "formats/gltf/model-limits.h"

typedef struct {
    QpGltfContainer file;
    const char *path; /* against which relative URIs are resolved */
    GBytes *buffers[QP_GLTF_MAX_SIDE_FILES];
    GBytes *images[QP_GLTF_MAX_SIDE_FILES];
    gsize n_bytes;         /* in those buffers and images */
    GHashTable *accessors; /* an accessor's JSON → its QpGltfAccessor */
    gsize n_numbers;       /* in those accessors */
} QpGltfDocument;

/* An object in one of the file's top-level lists. */
typedef struct {
    const json_t *json; /* NULL if there is no such object */
    const char *list;
    int position;
} QpGltfElement;

typedef struct {
    const guint8 *data;
    gsize size;
    gsize stride; /* or 0 if the elements are packed */
} QpGltfBufferView;

/* `self` must be zeroed, and needs clearing even after a failure. */
bool qp_gltf_document_open(QpGltfDocument *self, GBytes *contents, const char *path,
                           GError **error);
void qp_gltf_document_clear(QpGltfDocument *self);

/* Returns a top-level list, such as "nodes", or NULL. */
const json_t *qp_gltf_list(const QpGltfDocument *self, const char *list);

/* Returns the element of a list whose position is the JSON value `reference`. */
QpGltfElement qp_gltf_follow(const QpGltfDocument *self, const char *list, const json_t *reference,
                             GError **error);

/* Puts a place in front of an error, and returns false. */
bool qp_gltf_fail_at(const char *list, gsize position, GError **error);
bool qp_gltf_fail_in(QpGltfElement element, GError **error);

/* Says that a property is missing or has a wrong value, and returns false. */
bool qp_gltf_refuse_property(const char *key, GError **error);

/* Reads a size, an offset or a code. If the property is absent, `value` stays as it is. */
bool qp_gltf_read_size(const json_t *object, const char *key, gsize *value, GError **error);

/* Reads a number, or an array if `count` is above 1. If it is absent, `values` stay as they are. */
bool qp_gltf_read_floats(const json_t *object, const char *key, int count, float *values,
                         GError **error);

/* Returns a string property, or "" if there is none. */
const char *qp_gltf_text(const json_t *object, const char *key);

/* Returns an object's name as one short line that a level can hold. It may be empty. */
char *qp_gltf_name(const json_t *object);

/* Returns the object of one of an object's extensions, or NULL. */
const json_t *qp_gltf_extension(const json_t *object, const char *name);

/* These find the bytes of a buffer view, and of the one that an object names in "bufferView". */
bool qp_gltf_locate_view(QpGltfDocument *self, const json_t *json, QpGltfBufferView *view,
                         GError **error);
bool qp_gltf_read_view(QpGltfDocument *self, const json_t *object, QpGltfBufferView *view,
                       GError **error);

/* Returns the PNG or JPEG of an image. The document owns it. */
GBytes *qp_gltf_read_image(QpGltfDocument *self, const json_t *reference, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpGltfDocument, qp_gltf_document_clear)
