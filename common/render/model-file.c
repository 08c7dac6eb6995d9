#include "render/model-file.h"

#include "formats/asset-file.h"
#include "formats/gltf/cache.h"
#include "model/clip-names.h"
#include "model/held-item.h"
#include "render/model-fit.h"

/* One version of one file. */
typedef struct {
    char *version;      /* or NULL if there was no such file */
    QpGltf *gltf;       /* or NULL if it cannot be shown */
    GHashTable *models; /* a record's choices → its QpModel3d, or NULL */
} Entry;

static GHashTable *entries; /* a path → its Entry */

static void unref_model(gpointer model)
{
    if (model != NULL)
        qp_model_3d_unref(model);
}

static void free_entry(gpointer data)
{
    Entry *entry = data;

    g_free(entry->version);
    g_clear_pointer(&entry->gltf, qp_gltf_unref);
    g_hash_table_unref(entry->models);
    g_free(entry);
}

static Entry *find_or_load(const char *path)
{
    if (entries == NULL)
        entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);

    Entry *entry = g_hash_table_lookup(entries, path);
    if (entry == NULL) {
        entry = g_new(Entry, 1);
        entry->version = qp_asset_version(QP_ASSET_MODEL, path);
        entry->gltf = qp_gltf_load(path, NULL);
        entry->models = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, unref_model);
        g_hash_table_insert(entries, g_strdup(path), entry);
    }
    return entry;
}

/* Returns all that qp_model_fit() reads of a record, as one string. */
static char *choices_of(const QpRecord *record)
{
    GString *choices = g_string_new(record->type->element);

    for (guint i = 0; i < qp_record_n_children(record); i++) {
        const QpRecord *child = record->children->pdata[i];
        if (qp_as_clip_names(child) == NULL && qp_as_held_item(child) == NULL)
            continue;

        g_string_append(choices, child->type->element);
        for (const QpField *field = child->type->fields; field->name != NULL; field++) {
            const char *text = qp_record_string(child, field);
            g_string_append(g_string_append_c(choices, '\1'), text != NULL ? text : "\2");
        }
    }
    return g_string_free(choices, FALSE);
}

QpModel3d *qp_model_file_of(const QpIndex *index, const QpRecord *record)
{
    g_autofree char *path = qp_gltf_path_of(index, record);
    Entry *entry = path != NULL ? find_or_load(path) : NULL;
    if (entry == NULL || entry->gltf == NULL)
        return NULL;

    g_autofree char *choices = choices_of(record);
    gpointer model = NULL;
    if (!g_hash_table_lookup_extended(entry->models, choices, NULL, &model)) {
        model = qp_model_fit(entry->gltf, record);
        g_hash_table_insert(entry->models, g_steal_pointer(&choices), model);
    }
    return model != NULL ? qp_model_3d_ref(model) : NULL;
}

QpImage qp_model_texture_image(const QpModel3d *model, int texture)
{
    return qp_image_of_texture(g_array_index(model->textures, QpModelTexture, texture).encoded);
}

static gboolean has_changed(gpointer path, gpointer entry, gpointer data)
{
    g_autofree char *version = qp_asset_version(QP_ASSET_MODEL, path);
    return g_strcmp0(version, ((Entry *)entry)->version) != 0;
}

bool qp_models_and_images_invalidate_changed(void)
{
    bool has_changed_model =
        entries != NULL && g_hash_table_foreach_remove(entries, has_changed, NULL) > 0;

    return qp_images_invalidate_changed() || has_changed_model;
}
