#include "formats/gltf/reader.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/gltf/animations.h"
#include "formats/gltf/mesh.h"

#include <string.h>

/* Lights and the finer properties of materials are ignored, since the scene has its own light. */
static bool is_supported(const char *extension)
{
    static const char *const names[] = {"KHR_texture_transform", "KHR_mesh_quantization",
                                        "KHR_lights_punctual", NULL};

    return g_strv_contains(names, extension) || g_str_has_prefix(extension, "KHR_materials_");
}

static bool refuse_extension(const char *extension, GError **error)
{
    g_autofree char *start = qp_text_excerpt(extension);
    g_autofree char *shown = qp_text_printable(start);

    if (g_str_equal(extension, "KHR_draco_mesh_compression"))
        return qp_refuse(error, _("it is compressed with %s; export it without compression"),
                         "Draco");
    if (g_str_has_suffix(extension, "_meshopt_compression"))
        return qp_refuse(error, _("it is compressed with %s; export it without compression"),
                         "meshopt");
    if (strstr(extension, "_texture_") != NULL)
        return qp_refuse(error, _("its textures need %s; export them as PNG or JPEG"), shown);
    return qp_refuse(error, _("it needs the extension %s, which is not supported"), shown);
}

static bool check_extensions(const QpGltfDocument *document, GError **error)
{
    const json_t *required = qp_gltf_list(document, "extensionsRequired");

    for (gsize i = 0; i < json_array_size(required); i++) {
        const char *extension = json_string_value(json_array_get(required, i));
        if (extension != NULL && !is_supported(extension))
            return refuse_extension(extension, error);
    }
    return true;
}

static bool is_slot(const QpGltfNode *node)
{
    g_autofree char *name = qp_gltf_name(node->json);
    g_autofree char *lower = g_ascii_strdown(name, -1);

    return node->is_bone && (strstr(lower, "slot") != NULL || strstr(lower, "socket") != NULL);
}

/* Returns the item that a node is or belongs to, which is added if it is new; or -1. */
static int use_item(QpGltf *self, const QpGltfSkeleton *skeleton, const QpGltfNode *node)
{
    while (node->rest.parent >= 0 && !qp_gltf_node(skeleton, node->rest.parent)->is_bone)
        node = qp_gltf_node(skeleton, node->rest.parent);
    if (node->rest.parent < 0 || !is_slot(qp_gltf_node(skeleton, node->rest.parent)))
        return -1;

    g_autofree char *slot = qp_gltf_name(qp_gltf_node(skeleton, node->rest.parent)->json);
    g_autofree char *name = qp_gltf_name(node->json);
    if (*name == '\0')
        return -1;
    if (qp_gltf_find_item(self, slot, name) < 0)
        g_array_append_vals(self->items, &(QpGltfItem){g_strdup(slot), g_strdup(name)}, 1);
    return qp_gltf_find_item(self, slot, name);
}

static bool read_meshes(QpGltf *self, QpGltfDocument *document, QpGltfSkeleton *skeleton,
                        GError **error)
{
    QpGltfMeshReader reader = {document, skeleton};

    for (guint i = 0; i < skeleton->order->len; i++) {
        int position = g_array_index(skeleton->order, int, i);
        const QpGltfNode *node = qp_gltf_node(skeleton, position);
        if (!node->is_in_scene || json_object_get(node->json, "mesh") == NULL)
            continue;
        if (!qp_gltf_read_mesh(&reader, node, error))
            return qp_gltf_fail_at("nodes", (gsize)position, error);

        int item = use_item(self, skeleton, node);
        while (self->part_items->len < self->model->parts->len)
            g_array_append_val(self->part_items, item);
    }
    for (guint i = 0; i < self->part_items->len; i++) {
        if (g_array_index(self->part_items, int, i) < 0)
            return true;
    }
    return qp_refuse(error, _("its scene has no triangles"));
}

static void note_texture_images(QpGltf *self, const QpGltfDocument *document)
{
    for (guint i = 0; i < self->model->textures->len; i++) {
        GBytes *encoded = g_array_index(self->model->textures, QpModelTexture, i).encoded;
        while (document->images[self->texture_images[i]] != encoded)
            self->texture_images[i]++;
    }
}

static void clear_item(gpointer item)
{
    g_free(((QpGltfItem *)item)->slot);
    g_free(((QpGltfItem *)item)->name);
}

QpGltf *qp_gltf_read(GBytes *contents, const char *path, GError **error)
{
    g_auto(QpGltfDocument) document = {{NULL}};
    g_auto(QpGltfSkeleton) skeleton = {NULL};
    g_autoptr(QpGltf) self = g_atomic_rc_box_new(QpGltf);

    *self = (QpGltf){qp_model_3d_new(), g_array_new(FALSE, FALSE, sizeof(QpGltfItem)),
                     g_array_new(FALSE, FALSE, sizeof(int))};
    g_array_set_clear_func(self->items, clear_item);
    if (!qp_gltf_document_open(&document, contents, path, error) ||
        !check_extensions(&document, error) ||
        !qp_gltf_skeleton_read(&skeleton, &document, self->model, error) ||
        !read_meshes(self, &document, &skeleton, error) ||
        !qp_gltf_read_animations(&document, &skeleton, error))
        return NULL;

    note_texture_images(self, &document);
    return g_steal_pointer(&self);
}

QpGltf *qp_gltf_ref(const QpGltf *self)
{
    return g_atomic_rc_box_acquire((QpGltf *)self);
}

static void clear_gltf(gpointer data)
{
    QpGltf *self = data;

    qp_model_3d_unref(self->model);
    g_array_unref(self->items);
    g_array_unref(self->part_items);
}

void qp_gltf_unref(QpGltf *self)
{
    g_atomic_rc_box_release_full(self, clear_gltf);
}

int qp_gltf_find_item(const QpGltf *self, const char *slot, const char *name)
{
    for (guint i = 0; i < self->items->len; i++) {
        const QpGltfItem *item = &g_array_index(self->items, QpGltfItem, i);
        if (g_strcmp0(item->slot, slot) == 0 && (name == NULL || g_str_equal(item->name, name)))
            return (int)i;
    }
    return -1;
}

int qp_gltf_find_clip(const QpGltf *self, const char *name)
{
    for (guint i = 0; i < self->model->clips->len; i++) {
        if (g_strcmp0(g_array_index(self->model->clips, QpModelClip, i).name, name) == 0)
            return (int)i;
    }
    return -1;
}
