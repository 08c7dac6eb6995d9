#include "formats/library-cache.h"

#include "formats/level-file.h"

enum {
    N_SLOTS = 8,
    LARGE_SIZE = 1 << 20, /* Only one library larger than this is cached at a time. */
};

/* A cached library. It is looked up by its contents, so it can never be stale. */
typedef struct {
    const char *path; /* interned */
    GBytes *bytes;
    QpLevel *library;
} Slot;

typedef struct {
    Slot slots[N_SLOTS + 1]; /* The last is for a large library. */
    guint n_stored;
} Cache;

static void clear_slot(Slot *slot)
{
    g_clear_pointer(&slot->bytes, g_bytes_unref);
    g_clear_pointer(&slot->library, qp_level_free);
}

static void free_cache(gpointer data)
{
    Cache *cache = data;

    for (int i = 0; i <= N_SLOTS; i++)
        clear_slot(&cache->slots[i]);
    g_free(cache);
}

static Cache *cache_of_thread(void)
{
    static GPrivate key = G_PRIVATE_INIT(free_cache);

    if (g_private_get(&key) == NULL)
        g_private_set(&key, g_new0(Cache, 1));
    return g_private_get(&key);
}

/* Changes records in place, which is safe because they have only just been read. */
static void mark_origin(const QpRecord *record, const char *file)
{
    ((QpRecord *)record)->file = file;
    for (guint i = 0; i < qp_record_n_children(record); i++)
        mark_origin(record->children->pdata[i], file);
}

QpLevel *qp_library_read(GBytes *bytes, const char *path, QpProblems *problems)
{
    Cache *cache = cache_of_thread();
    const char *file = g_intern_string(path);

    for (const Slot *slot = cache->slots; slot <= cache->slots + N_SLOTS; slot++) {
        if (slot->path == file && g_bytes_equal(slot->bytes, bytes))
            return qp_level_copy(slot->library);
    }

    QpLevel *library = qp_level_read(bytes, problems);
    for (QpSection section = 0; library != NULL && section < QP_N_SECTIONS; section++) {
        for (guint i = 0; i < qp_level_count(library, section); i++)
            mark_origin(qp_level_get(library, section, i), file);
    }
    if (library != NULL && qp_level_is_library(library)) {
        bool is_large = g_bytes_get_size(bytes) > LARGE_SIZE;
        Slot *slot = &cache->slots[is_large ? N_SLOTS : cache->n_stored++ % N_SLOTS];
        clear_slot(slot);
        *slot = (Slot){file, g_bytes_ref(bytes), qp_level_copy(library)};
    }
    return library;
}
