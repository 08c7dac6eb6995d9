#include "formats/gltf/container.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/gltf/model-limits.h"

#include <stdlib.h>
#include <string.h>

#define GLB_MAGIC "glTF"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
    GLB_VERSION = 2,
    HEADER_SIZE = 12,      /* magic, version and length */
    CHUNK_HEADER_SIZE = 8, /* length and type */
    CHUNK_JSON = 0x4e4f534a,
    CHUNK_BINARY = 0x004e4942,
};

static QpSpan span_of(GBytes *bytes)
{
    return (QpSpan){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
}

static bool starts_with(QpSpan text, const char *prefix)
{
    return text.length >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

static QpSpan after(QpSpan text, gsize count)
{
    return (QpSpan){text.start + count, text.length - count};
}

static QpSpan without_mark(QpSpan text)
{
    return starts_with(text, BYTE_ORDER_MARK) ? after(text, strlen(BYTE_ORDER_MARK)) : text;
}

static guint32 word_at(QpSpan file, gsize offset)
{
    guint32 word = 0;

    memcpy(&word, file.start + offset, sizeof word);
    return GUINT32_FROM_LE(word);
}

const char *qp_gltf_file_kind(GBytes *bytes, GError **error)
{
    QpSpan text = without_mark(span_of(bytes));

    while (text.length > 0 && g_ascii_isspace(*text.start))
        text = after(text, 1);
    if (starts_with(span_of(bytes), GLB_MAGIC))
        return "glb";
    if (starts_with(text, "{") &&
        g_strstr_len(text.start, (gssize)text.length, "\"asset\"") != NULL)
        return "gltf";

    if (starts_with(text, "version https://git-lfs"))
        qp_refuse(error, _("it is a Git LFS pointer, not the file itself; run \"git lfs pull\""));
    else if (text.length == 0)
        qp_refuse(error, _("the file is empty"));
    else if (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff"))
        qp_refuse(error, _("it is UTF-16 text, and glTF must be saved as UTF-8"));
    else
        qp_refuse(error, _("it is not a glTF file; export the model as glTF 2.0 (.glb)"));
    return NULL;
}

static bool refuse_version(GError **error)
{
    return qp_refuse(error, _("it is not version 2 of glTF; export the model as glTF 2.0"));
}

/* Returns an upper bound, without parsing. Each value takes far more memory than its text does. */
static gsize count_values(QpSpan text)
{
    gsize count = 0;

    for (gsize i = 0; i < text.length; i++)
        count += text.start[i] == ',' || text.start[i] == '[' || text.start[i] == '{';
    return count;
}

static bool read_json(QpGltfContainer *self, QpSpan text, GError **error)
{
    json_error_t cause;

    /* Some exporters pad the JSON with zeros, where the specification asks for spaces. */
    text = without_mark(text);
    while (text.length > 0 && text.start[text.length - 1] == '\0')
        text.length--;
    if (count_values(text) > QP_GLTF_MAX_JSON_VALUES)
        return qp_refuse(error, _("its JSON has more than the limit of %d values"),
                         QP_GLTF_MAX_JSON_VALUES);

    self->json = json_loadb(text.start, text.length, JSON_ALLOW_NUL, &cause);
    if (self->json == NULL) {
        g_autofree char *shown = qp_text_printable(cause.text);
        return qp_refuse(error, _("its JSON is malformed at line %d, column %d: %s"), cause.line,
                         cause.column, shown);
    }

    const char *version =
        json_string_value(json_object_get(json_object_get(self->json, "asset"), "version"));
    return (version != NULL && g_str_has_prefix(version, "2.")) || refuse_version(error);
}

/* Returns the contents of the chunk at an offset. `start` is NULL if the file is too short. */
static QpSpan chunk_at(QpSpan file, gsize offset)
{
    if (file.length - offset < CHUNK_HEADER_SIZE ||
        word_at(file, offset) > file.length - offset - CHUNK_HEADER_SIZE)
        return (QpSpan){NULL};
    return (QpSpan){file.start + offset + CHUNK_HEADER_SIZE, word_at(file, offset)};
}

static bool refuse_short_file(GError **error)
{
    return qp_refuse(error, _("the file is cut short"));
}

static bool read_glb(QpGltfContainer *self, GBytes *bytes, GError **error)
{
    QpSpan file = span_of(bytes);
    if (file.length < HEADER_SIZE)
        return refuse_short_file(error);
    if (word_at(file, 4) != GLB_VERSION)
        return refuse_version(error);

    QpSpan json = chunk_at(file, HEADER_SIZE);
    if (json.start == NULL || word_at(file, 8) > file.length)
        return refuse_short_file(error);
    if (word_at(file, HEADER_SIZE + 4) != CHUNK_JSON)
        return qp_refuse(error, _("its first chunk is not JSON"));

    gsize second = HEADER_SIZE + CHUNK_HEADER_SIZE + json.length;
    QpSpan binary = chunk_at(file, second);
    if (binary.start != NULL && word_at(file, second + 4) == CHUNK_BINARY)
        self->binary = g_bytes_new_from_bytes(bytes, second + CHUNK_HEADER_SIZE, binary.length);
    return read_json(self, json, error);
}

bool qp_gltf_container_read(QpGltfContainer *self, GBytes *bytes, GError **error)
{
    const char *kind = qp_gltf_file_kind(bytes, error);
    if (kind == NULL)
        return false;

    self->is_glb = g_str_equal(kind, "glb");
    return self->is_glb ? read_glb(self, bytes, error) : read_json(self, span_of(bytes), error);
}

static void append_word(GString *file, gsize value)
{
    guint32 word = GUINT32_TO_LE((guint32)value);
    g_string_append_len(file, (const char *)&word, sizeof word);
}

static void append_chunk(GString *file, guint32 type, QpSpan contents, char padding)
{
    gsize padded = (contents.length + 3) / 4 * 4;

    append_word(file, padded);
    append_word(file, type);
    g_string_append_len(file, contents.start, (gssize)contents.length);
    for (gsize i = contents.length; i < padded; i++)
        g_string_append_c(file, padding);
}

GBytes *qp_gltf_container_write(const QpGltfContainer *self)
{
    char *text = json_dumps(self->json, self->is_glb ? JSON_COMPACT : JSON_INDENT(1));
    g_autoptr(GBytes) json = g_bytes_new_with_free_func(text, strlen(text), free, text);
    if (!self->is_glb)
        return g_steal_pointer(&json);

    g_autoptr(GString) chunks = g_string_new(NULL);
    append_chunk(chunks, CHUNK_JSON, span_of(json), ' ');
    if (self->binary != NULL)
        append_chunk(chunks, CHUNK_BINARY, span_of(self->binary), '\0');

    GString *file = g_string_new(GLB_MAGIC);
    append_word(file, GLB_VERSION);
    append_word(file, HEADER_SIZE + chunks->len);
    return g_string_free_to_bytes(g_string_append_len(file, chunks->str, (gssize)chunks->len));
}

void qp_gltf_container_clear(QpGltfContainer *self)
{
    json_decref(self->json);
    self->json = NULL;
    g_clear_pointer(&self->binary, g_bytes_unref);
}
