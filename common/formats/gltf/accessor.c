#include "formats/gltf/accessor.h"

#include "base/error.h"
#include "base/i18n.h"

#include <math.h>
#include <string.h>

typedef struct {
    gsize code; /* OpenGL's */
    gsize size;
    enum {
        SIGNED,
        UNSIGNED,
        FLOATING,
    } kind;
} ComponentType;

static const ComponentType component_types[] = {
    {5120, 1, SIGNED},   {5121, 1, UNSIGNED}, {5122, 2, SIGNED},
    {5123, 2, UNSIGNED}, {5125, 4, UNSIGNED}, {5126, 4, FLOATING},
};

/* How the elements of an array are stored. */
typedef struct {
    const ComponentType *type;
    int width;
    bool is_normalised;
    gsize count;
    const guint8 *data;
    gsize stride;
} Array;

static const ComponentType *read_component_type(const json_t *json, GError **error)
{
    double code = json_number_value(json_object_get(json, "componentType"));

    for (gsize i = 0; i < G_N_ELEMENTS(component_types); i++) {
        if ((double)component_types[i].code == code)
            return &component_types[i];
    }
    qp_gltf_refuse_property("componentType", error);
    return NULL;
}

/* Returns 0 for MAT2 and MAT3 too, since nothing in a model has those types. */
static int width_of(const char *type)
{
    static const char *const types[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};

    for (int width = 1; width < (int)G_N_ELEMENTS(types); width++) {
        if (g_strcmp0(types[width], type) == 0)
            return width;
    }
    return 0;
}

/* Sets the array's `data` and `stride` from an object that has "bufferView" and "byteOffset". */
static bool locate(QpGltfDocument *document, const json_t *json, Array *array, GError **error)
{
    gsize element_size = array->type->size * (gsize)array->width;
    QpGltfBufferView view;
    gsize offset = 0;

    if (!qp_gltf_read_view(document, json, &view, error) ||
        !qp_gltf_read_size(json, "byteOffset", &offset, error))
        return false;

    array->stride = view.stride > 0 ? view.stride : element_size;
    if (array->stride < element_size)
        return qp_gltf_refuse_property("byteStride", error);
    if (offset + (guint64)(array->count - 1) * array->stride + element_size > view.size)
        return qp_refuse(error, _("it reaches past the end of its buffer view"));
    array->data = view.data + offset;
    return true;
}

static double decode_number(const Array *array, gsize element, int component)
{
    const ComponentType *type = array->type;
    const guint8 *bytes = array->data + element * array->stride + (gsize)component * type->size;
    guint32 bits = 0;

    for (gsize i = 0; i < type->size; i++)
        bits |= (guint32)bytes[i] << 8 * i;
    if (type->kind == FLOATING) {
        float number = 0;
        memcpy(&number, &bits, sizeof number);
        return number;
    }

    double range = (double)((guint64)1 << 8 * type->size);
    double largest = (type->kind == SIGNED ? range / 2 : range) - 1;
    double number = bits > largest ? bits - range : bits;
    return array->is_normalised ? fmax(number / largest, -1) : number;
}

static void decode_element(const Array *array, gsize from, QpGltfAccessor *accessor, gsize to)
{
    for (int i = 0; i < array->width; i++) {
        double number = decode_number(array, from, i);
        accessor->is_finite &= isfinite(number) != 0;
        accessor->numbers[to * (gsize)array->width + (gsize)i] =
            isfinite(number) ? (float)number : 0;
    }
}

/* Replaces the elements that a sparse accessor lists. */
static bool apply_sparse(QpGltfDocument *document, const json_t *sparse, Array values,
                         QpGltfAccessor *accessor, GError **error)
{
    const json_t *indices_json = json_object_get(sparse, "indices");
    Array indices = {read_component_type(indices_json, error), 1};

    if (indices.type == NULL || !qp_gltf_read_size(sparse, "count", &indices.count, error))
        return false;
    if (indices.type->kind != UNSIGNED || indices.count == 0 || indices.count > accessor->count)
        return qp_gltf_refuse_property("sparse", error);

    values.count = indices.count;
    if (!locate(document, indices_json, &indices, error) ||
        !locate(document, json_object_get(sparse, "values"), &values, error))
        return false;
    for (gsize i = 0; i < indices.count; i++) {
        double index = decode_number(&indices, i, 0);
        if (index >= accessor->count)
            return qp_gltf_refuse_property("sparse", error);
        decode_element(&values, i, accessor, (gsize)index);
    }
    return true;
}

static bool describe(QpGltfDocument *document, const json_t *json, Array *array, GError **error)
{
    *array = (Array){read_component_type(json, error), width_of(qp_gltf_text(json, "type")),
                     json_is_true(json_object_get(json, "normalized"))};

    if (array->type == NULL || !qp_gltf_read_size(json, "count", &array->count, error))
        return false;
    if (array->width == 0 || array->count == 0)
        return qp_gltf_refuse_property(array->width == 0 ? "type" : "count", error);
    if (document->n_numbers + (guint64)array->count * (guint64)array->width > QP_GLTF_MAX_NUMBERS)
        return qp_refuse(error, _("the accessors hold more than the limit of %d numbers"),
                         QP_GLTF_MAX_NUMBERS);

    document->n_numbers += array->count * (gsize)array->width;
    return json_object_get(json, "bufferView") == NULL || locate(document, json, array, error);
}

/* An accessor without a buffer view holds zeros. */
static QpGltfAccessor *decode(QpGltfDocument *document, const json_t *json, GError **error)
{
    const json_t *sparse = json_object_get(json, "sparse");
    Array array;
    if (!describe(document, json, &array, error))
        return NULL;

    g_autofree QpGltfAccessor *accessor =
        g_malloc0(sizeof *accessor + array.count * (gsize)array.width * sizeof(float));
    *accessor = (QpGltfAccessor){(guint)array.count, array.width,
                                 array.type->kind == UNSIGNED && !array.is_normalised, true};
    for (gsize i = 0; array.data != NULL && i < array.count; i++)
        decode_element(&array, i, accessor, i);
    if (sparse != NULL && !apply_sparse(document, sparse, array, accessor, error))
        return NULL;
    return g_steal_pointer(&accessor);
}

static bool check_use(const QpGltfAccessor *accessor, const char *key, QpGltfAccessorUse use,
                      GError **error)
{
    if (accessor->width < use.least_width || accessor->width > use.most_width ||
        (use.must_be_integer && !accessor->is_integer))
        return qp_refuse(error, _("it has the wrong type for \"%s\""), key);
    return accessor->is_finite || !use.must_be_finite ||
           qp_refuse(error, _("it holds a number that is infinite or undefined"));
}

const QpGltfAccessor *qp_gltf_read_accessor(QpGltfDocument *document, const json_t *object,
                                            const char *key, QpGltfAccessorUse use, GError **error)
{
    QpGltfElement element =
        qp_gltf_follow(document, "accessors", json_object_get(object, key), error);
    if (element.json == NULL)
        return NULL;

    QpGltfAccessor *accessor = g_hash_table_lookup(document->accessors, element.json);
    if (accessor == NULL) {
        accessor = decode(document, element.json, error);
        g_hash_table_insert(document->accessors, (gpointer)element.json, accessor);
    }
    if (accessor != NULL && check_use(accessor, key, use, error))
        return accessor;
    qp_gltf_fail_in(element, error);
    return NULL;
}
