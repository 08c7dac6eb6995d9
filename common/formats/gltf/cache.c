#include "formats/gltf/cache.h"

#include "formats/asset-file.h"

typedef struct {
    char *version;
    QpGltf *gltf;
    GError *error; /* if `gltf` is NULL */
} Entry;

static void free_entry(gpointer data)
{
    Entry *entry = data;

    g_free(entry->version);
    g_clear_pointer(&entry->gltf, qp_gltf_unref);
    g_clear_error(&entry->error);
    g_free(entry);
}

static Entry *new_entry(const char *path, const char *version)
{
    Entry *entry = g_new0(Entry, 1);
    g_autoptr(GBytes) contents = qp_asset_read(QP_ASSET_MODEL, path, &entry->error);

    entry->version = g_strdup(version);
    entry->gltf = contents != NULL ? qp_gltf_read(contents, path, &entry->error) : NULL;
    return entry;
}

QpGltf *qp_gltf_load(const char *path, GError **error)
{
    static GHashTable *entries; /* a path → its Entry */
    static GMutex lock;
    g_autofree char *key = g_canonicalize_filename(path, NULL);
    g_autofree char *version = qp_asset_version(QP_ASSET_MODEL, path);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    if (entries == NULL)
        entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);

    Entry *entry = g_hash_table_lookup(entries, key);
    if (entry == NULL || version == NULL || g_strcmp0(entry->version, version) != 0) {
        entry = new_entry(path, version);
        g_hash_table_insert(entries, g_steal_pointer(&key), entry);
    }
    if (entry->gltf != NULL)
        return qp_gltf_ref(entry->gltf);
    g_propagate_error(error, g_error_copy(entry->error));
    return NULL;
}

char *qp_gltf_path_of(const QpIndex *index, const QpRecord *record)
{
    const char *model = qp_as_card(record) != NULL      ? qp_as_card(record)->model
                        : qp_as_terrain(record) != NULL ? qp_as_terrain(record)->model
                                                        : NULL;

    return qp_model_name_is_file(model) ? qp_index_locate(index, record, model) : NULL;
}

QpGltf *qp_gltf_load_for(const QpIndex *index, const QpRecord *record)
{
    g_autofree char *path = qp_gltf_path_of(index, record);
    return path != NULL ? qp_gltf_load(path, NULL) : NULL;
}
