#include "formats/gltf/trim.h"

#include "base/file.h"
#include "formats/gltf/clip-matching.h"
#include "formats/gltf/document.h"
#include "formats/gltf/reader.h"

typedef struct {
    QpGltfDocument document;
    GHashTable *kept; /* the JSON of each accessor, buffer view and image that stays */
} Trim;

static json_t *list_of(const Trim *self, const char *list)
{
    return json_object_get(self->document.file.json, list);
}

/* Keeps the element of a list that a reference names, if any. */
static void keep(const Trim *self, const char *list, const json_t *reference)
{
    const json_t *element = qp_gltf_follow(&self->document, list, reference, NULL).json;

    if (element != NULL)
        g_hash_table_add(self->kept, (gpointer)element);
}

/* Keeps what the property `key` names in each of a list of objects. */
static void keep_named_by(const Trim *self, const json_t *objects, const char *key,
                          const char *list)
{
    for (gsize i = 0; i < json_array_size(objects); i++)
        keep(self, list, json_object_get(json_array_get(objects, i), key));
}

static void empty_the_rest(const Trim *self, const char *list)
{
    for (gsize i = 0; i < json_array_size(list_of(self, list)); i++) {
        json_t *element = json_array_get(list_of(self, list), i);
        if (!g_hash_table_contains(self->kept, element))
            json_object_clear(element);
    }
}

static void trim_animations(const Trim *self, const QpModel3d *model, GHashTable *chosen_clips)
{
    bool is_matched[QP_GLTF_MAX_CLIPS] = {false};

    for (QpMotion motion = 0; motion < QP_N_MOTIONS; motion++) {
        int clip = qp_clip_matching(model, motion);
        if (clip >= 0)
            is_matched[clip] = true;
    }
    for (guint i = 0; i < model->clips->len; i++) {
        json_t *animation = json_array_get(list_of(self, "animations"), i);
        if (!is_matched[i] && !g_hash_table_contains(
                                  chosen_clips, g_array_index(model->clips, QpModelClip, i).name)) {
            json_object_del(animation, "channels");
            json_object_del(animation, "samplers");
        }
        keep_named_by(self, json_object_get(animation, "samplers"), "input", "accessors");
        keep_named_by(self, json_object_get(animation, "samplers"), "output", "accessors");
    }
}

static void keep_attributes(const Trim *self, const json_t *primitive)
{
    const char *name = NULL;
    json_t *reference = NULL;

    json_object_foreach(json_object_get(primitive, "attributes"), name, reference)
    {
        if (!g_str_equal(name, "TANGENT"))
            keep(self, "accessors", reference);
    }
}

static void trim_accessors(const Trim *self)
{
    for (gsize i = 0; i < json_array_size(list_of(self, "meshes")); i++) {
        const json_t *primitives =
            json_object_get(json_array_get(list_of(self, "meshes"), i), "primitives");
        keep_named_by(self, primitives, "indices", "accessors");
        for (gsize j = 0; j < json_array_size(primitives); j++)
            keep_attributes(self, json_array_get(primitives, j));
    }
    keep_named_by(self, list_of(self, "skins"), "inverseBindMatrices", "accessors");
    empty_the_rest(self, "accessors");
}

static void trim_images(const Trim *self, const QpGltf *gltf)
{
    for (guint i = 0; i < gltf->model->textures->len; i++)
        g_hash_table_add(self->kept,
                         json_array_get(list_of(self, "images"), (gsize)gltf->texture_images[i]));
    empty_the_rest(self, "images");
}

static void trim_views(const Trim *self)
{
    const json_t *accessors = list_of(self, "accessors");

    keep_named_by(self, accessors, "bufferView", "bufferViews");
    keep_named_by(self, list_of(self, "images"), "bufferView", "bufferViews");
    for (gsize i = 0; i < json_array_size(accessors); i++) {
        const json_t *sparse = json_object_get(json_array_get(accessors, i), "sparse");
        keep(self, "bufferViews",
             json_object_get(json_object_get(sparse, "indices"), "bufferView"));
        keep(self, "bufferViews", json_object_get(json_object_get(sparse, "values"), "bufferView"));
    }
    empty_the_rest(self, "bufferViews");
}

/* Joins the remaining views into one buffer. Returns NULL if one is faulty, or they are too large.
 */
static GBytes *join_views(Trim *self)
{
    g_autoptr(GByteArray) joined = g_byte_array_new();

    for (gsize i = 0; i < json_array_size(list_of(self, "bufferViews")); i++) {
        json_t *json = json_array_get(list_of(self, "bufferViews"), i);
        QpGltfBufferView view;
        if (!g_hash_table_contains(self->kept, json))
            continue;
        if (!qp_gltf_locate_view(&self->document, json, &view, NULL) ||
            !qp_file_check_size(joined->len + view.size, NULL))
            return NULL;

        json_object_set_new(json, "buffer", json_integer(0));
        json_object_set_new(json, "byteOffset", json_integer(joined->len));
        g_byte_array_append(joined, view.data, (guint)view.size);
    }
    json_object_set_new(self->document.file.json, "buffers",
                        json_pack("[{s:i}]", "byteLength", (int)joined->len));
    return g_byte_array_free_to_bytes(g_steal_pointer(&joined));
}

static GBytes *trim(Trim *self, const QpGltf *gltf, GHashTable *chosen_clips)
{
    trim_animations(self, gltf->model, chosen_clips);
    trim_accessors(self);
    trim_images(self, gltf);
    trim_views(self);

    g_autoptr(GBytes) binary = join_views(self);
    return binary != NULL ? qp_gltf_container_write(&(QpGltfContainer){self->document.file.json,
                                                                       binary, .is_glb = true})
                          : NULL;
}

/* The result is read back, so that trimming can never spoil a model. */
GBytes *qp_gltf_trim(GBytes *contents, const char *path, GHashTable *chosen_clips)
{
    g_autoptr(QpGltf) gltf = qp_gltf_read(contents, path, NULL);
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    Trim self = {.kept = kept};
    g_autoptr(GBytes) trimmed =
        gltf != NULL && qp_gltf_document_open(&self.document, contents, path, NULL)
            ? trim(&self, gltf, chosen_clips)
            : NULL;
    g_autoptr(QpGltf) result =
        trimmed != NULL && qp_file_check_size(g_bytes_get_size(trimmed), NULL)
            ? qp_gltf_read(trimmed, path, NULL)
            : NULL;

    qp_gltf_document_clear(&self.document);
    return g_bytes_ref(result != NULL ? trimmed : contents);
}
