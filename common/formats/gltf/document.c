#include "formats/gltf/document.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "formats/gltf/side-files.h"
#include "formats/image-format.h"

#include <math.h>
#include <string.h>

enum {
    MOST_NAME_CHARS = 200,
};

bool qp_gltf_document_open(QpGltfDocument *self, GBytes *contents, const char *path, GError **error)
{
    self->path = path;
    self->accessors = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    if (!qp_gltf_container_read(&self->file, contents, error))
        return false;
    if (json_array_size(qp_gltf_list(self, "buffers")) > QP_GLTF_MAX_SIDE_FILES ||
        json_array_size(qp_gltf_list(self, "images")) > QP_GLTF_MAX_SIDE_FILES)
        return qp_refuse(error, _("it has more than the limit of %d buffers or images"),
                         QP_GLTF_MAX_SIDE_FILES);
    return true;
}

void qp_gltf_document_clear(QpGltfDocument *self)
{
    for (int i = 0; i < QP_GLTF_MAX_SIDE_FILES; i++) {
        g_clear_pointer(&self->buffers[i], g_bytes_unref);
        g_clear_pointer(&self->images[i], g_bytes_unref);
    }
    g_clear_pointer(&self->accessors, g_hash_table_unref);
    qp_gltf_container_clear(&self->file);
}

const json_t *qp_gltf_list(const QpGltfDocument *self, const char *list)
{
    return json_object_get(self->file.json, list);
}

/* The specification lets an integer be written as 3.0. */
static bool is_size(const json_t *value)
{
    double number = json_number_value(value);
    return json_is_number(value) && number >= 0 && number <= G_MAXINT32 && number == floor(number);
}

QpGltfElement qp_gltf_follow(const QpGltfDocument *self, const char *list, const json_t *reference,
                             GError **error)
{
    QpGltfElement element = {NULL, list};
    if (!is_size(reference)) {
        qp_refuse(error, _("a reference to \"%s\" is missing or is not a whole number"), list);
        return element;
    }

    element.position = (int)json_number_value(reference);
    const json_t *object = json_array_get(qp_gltf_list(self, list), (gsize)element.position);
    if (json_is_object(object))
        element.json = object;
    else
        qp_refuse(error, _("it refers to %s[%d], which does not exist"), list, element.position);
    return element;
}

bool qp_gltf_fail_at(const char *list, gsize position, GError **error)
{
    g_prefix_error(error, "%s[%u]: ", list, (guint)position);
    return false;
}

bool qp_gltf_fail_in(QpGltfElement element, GError **error)
{
    return qp_gltf_fail_at(element.list, (gsize)element.position, error);
}

bool qp_gltf_refuse_property(const char *key, GError **error)
{
    return qp_refuse(error, _("\"%s\" is missing or has a wrong value"), key);
}

bool qp_gltf_read_size(const json_t *object, const char *key, gsize *value, GError **error)
{
    const json_t *property = json_object_get(object, key);

    if (is_size(property))
        *value = (gsize)json_number_value(property);
    return property == NULL || is_size(property) || qp_gltf_refuse_property(key, error);
}

bool qp_gltf_read_floats(const json_t *object, const char *key, int count, float *values,
                         GError **error)
{
    const json_t *property = json_object_get(object, key);
    if (property != NULL && count > 1 && json_array_size(property) != (gsize)count)
        return qp_gltf_refuse_property(key, error);

    for (int i = 0; property != NULL && i < count; i++) {
        const json_t *number = count > 1 ? json_array_get(property, (gsize)i) : property;
        if (!json_is_number(number) || fabs(json_number_value(number)) > G_MAXFLOAT)
            return qp_gltf_refuse_property(key, error);
        values[i] = (float)json_number_value(number);
    }
    return true;
}

const char *qp_gltf_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

static char *short_line(const char *name)
{
    GString *line = g_string_new(NULL);

    for (int i = 0; *name != '\0' && i < MOST_NAME_CHARS; i++, name = g_utf8_next_char(name)) {
        gunichar character = g_utf8_get_char(name);
        g_string_append_unichar(line, g_unichar_isprint(character) ? character : ' ');
    }
    return g_strstrip(g_string_free(line, FALSE));
}

char *qp_gltf_name(const json_t *object)
{
    return short_line(qp_gltf_text(object, "name"));
}

const json_t *qp_gltf_extension(const json_t *object, const char *name)
{
    return json_object_get(json_object_get(object, "extensions"), name);
}

static GBytes *decode_data_uri(const char *uri, GError **error)
{
    static const char marker[] = ";base64,";
    const char *start = strstr(uri, marker);
    gsize size = 0;

    if (start == NULL) {
        qp_refuse(error, _("its data URI is not in Base64"));
        return NULL;
    }
    guchar *data = g_base64_decode(start + strlen(marker), &size);
    return g_bytes_new_take(data, size);
}

static GBytes *read_side_file(const QpGltfDocument *self, QpAssetKind kind, const char *uri,
                              GError **error)
{
    g_autofree char *href = qp_gltf_uri_to_href(kind, uri, error);
    g_autofree char *path = href != NULL ? qp_file_resolve(self->path, href) : NULL;
    GBytes *contents = path != NULL && qp_file_check_reference(href, path, error)
                           ? qp_file_read(path, error)
                           : NULL;

    if (contents == NULL) {
        g_autofree char *shown = short_line(uri);
        g_prefix_error(error, "\"%s\": ", shown);
    }
    return contents;
}

static GBytes *read_uri(const QpGltfDocument *self, QpAssetKind kind, const json_t *object,
                        GError **error)
{
    const char *uri = qp_gltf_text(object, "uri");

    if (*uri == '\0') {
        qp_gltf_refuse_property("uri", error);
        return NULL;
    }
    return qp_gltf_uri_is_data(uri) ? decode_data_uri(uri, error)
                                    : read_side_file(self, kind, uri, error);
}

/* `bytes` is NULL if loading them has failed. */
static bool count_bytes(QpGltfDocument *self, GBytes *bytes, GError **error)
{
    if (bytes == NULL)
        return false;
    self->n_bytes += g_bytes_get_size(bytes);
    return self->n_bytes <= (gsize)QP_GLTF_MAX_DATA_MIB << 20 ||
           qp_refuse(error, _("the buffers and images are larger than the limit of %d MiB"),
                     QP_GLTF_MAX_DATA_MIB);
}

static GBytes *read_buffer(QpGltfDocument *self, const json_t *reference, GError **error)
{
    QpGltfElement buffer = qp_gltf_follow(self, "buffers", reference, error);
    if (buffer.json == NULL)
        return NULL;

    GBytes **bytes = &self->buffers[buffer.position];
    if (*bytes != NULL)
        return *bytes;

    bool is_chunk = self->file.binary != NULL && json_object_get(buffer.json, "uri") == NULL;
    *bytes = is_chunk ? g_bytes_ref(self->file.binary)
                      : read_uri(self, QP_ASSET_MODEL_BUFFER, buffer.json, error);
    return count_bytes(self, *bytes, error) || qp_gltf_fail_in(buffer, error) ? *bytes : NULL;
}

bool qp_gltf_locate_view(QpGltfDocument *self, const json_t *json, QpGltfBufferView *view,
                         GError **error)
{
    GBytes *buffer = read_buffer(self, json_object_get(json, "buffer"), error);
    gsize offset = 0;

    *view = (QpGltfBufferView){NULL};
    if (buffer == NULL || !qp_gltf_read_size(json, "byteOffset", &offset, error) ||
        !qp_gltf_read_size(json, "byteLength", &view->size, error) ||
        !qp_gltf_read_size(json, "byteStride", &view->stride, error))
        return false;
    if (view->size == 0)
        return qp_gltf_refuse_property("byteLength", error);
    if (offset + view->size > g_bytes_get_size(buffer))
        return qp_refuse(error, _("it reaches past the end of its buffer, which may be cut short"));

    view->data = (const guint8 *)g_bytes_get_data(buffer, NULL) + offset;
    return true;
}

bool qp_gltf_read_view(QpGltfDocument *self, const json_t *object, QpGltfBufferView *view,
                       GError **error)
{
    QpGltfElement element =
        qp_gltf_follow(self, "bufferViews", json_object_get(object, "bufferView"), error);

    return element.json != NULL && (qp_gltf_locate_view(self, element.json, view, error) ||
                                    qp_gltf_fail_in(element, error));
}

/* An embedded image is copied, so that a model does not keep its whole file in memory. */
static bool load_image(QpGltfDocument *self, const json_t *json, GBytes **bytes, GError **error)
{
    QpGltfBufferView view = {NULL};

    if (json_object_get(json, "bufferView") == NULL)
        *bytes = read_uri(self, QP_ASSET_IMAGE, json, error);
    else if (qp_gltf_read_view(self, json, &view, error))
        *bytes = g_bytes_new(view.data, view.size);
    return count_bytes(self, *bytes, error) &&
           (qp_image_is_bitmap(*bytes) || qp_refuse(error, _("it is not a PNG or JPEG image")));
}

GBytes *qp_gltf_read_image(QpGltfDocument *self, const json_t *reference, GError **error)
{
    QpGltfElement image = qp_gltf_follow(self, "images", reference, error);
    if (image.json == NULL)
        return NULL;

    GBytes **bytes = &self->images[image.position];
    if (*bytes == NULL && !load_image(self, image.json, bytes, error)) {
        qp_gltf_fail_in(image, error);
        return NULL;
    }
    return *bytes;
}
