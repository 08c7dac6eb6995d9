/* Decodes the accessors of a glTF file, which are typed arrays in its buffers. */
#pragma once

#include "formats/gltf/document.h"

/* Floats hold every integer that is within the limits exactly, so indices are floats too. */
typedef struct {
    guint count; /* of elements; at least 1 */
    int width;   /* the numbers in one element */
    bool is_integer;
    bool is_finite; /* If not, the numbers that were infinite or NaN are 0. */
    float numbers[];
} QpGltfAccessor;

/* What an accessor must be to serve for something. */
typedef struct {
    int least_width, most_width;
    bool must_be_integer;
    bool must_be_finite;
} QpGltfAccessorUse;

/* Returns the accessor that an object names in the property `key`. The document owns it. */
const QpGltfAccessor *qp_gltf_read_accessor(QpGltfDocument *document, const json_t *object,
                                            const char *key, QpGltfAccessorUse use, GError **error);

static inline const float *qp_gltf_accessor_at(const QpGltfAccessor *self, guint element)
{
    return self->numbers + (gsize)element * (gsize)self->width;
}
