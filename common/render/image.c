#include "render/image.h"

#include "base/destroy.h"
#include "base/file.h"
#include "base/platform.h"
#include "formats/image-file.h"

enum {
    /* A QpImage is an entry's number, from 1, plus this flag if it was still loading. */
    PLACEHOLDER = 1 << 30,
};

/* One version of one file. Entries are never freed, since a QpImage may be kept anywhere. */
typedef struct {
    QpImageSource source;
    char *etag; /* of the file, or NULL if there was none */
    int number;
    bool is_done;
    QpImagePixels pixels; /* all zero until it is loaded */
} Entry;

QpRgbaImage *qp_image_source_decode(const QpImageSource *self)
{
    return self->path != NULL ? qp_image_file_load(self->path, self->side, NULL)
                              : qp_platform()->decode_image(self->texture, self->side, NULL);
}

static void load_at_once(QpImage image, const QpImageSource *source)
{
    g_autoptr(QpRgbaImage) decoded = qp_image_source_decode(source);
    qp_image_finish_loading(image, decoded);
}

static struct {
    QpImageLoader load;
    GPtrArray *entries;
    GHashTable *by_path, *by_identity;
    GHashTable *by_address, *by_contents; /* of a texture's GBytes */
} cache = {load_at_once};

static Entry *entry_of(QpImage self)
{
    return cache.entries->pdata[(self & ~PLACEHOLDER) - 1];
}

void qp_images_set_loader(QpImageLoader loader)
{
    cache.load = loader;
}

void qp_image_finish_loading(QpImage self, const QpRgbaImage *decoded)
{
    entry_of(self)->is_done = true;
    if (decoded != NULL)
        entry_of(self)->pixels =
            (QpImagePixels){decoded->width, decoded->height, qp_rgba_image_premultiply(decoded)};
}

static void prepare_cache(void)
{
    if (cache.entries != NULL)
        return;
    cache.entries = g_ptr_array_new();
    cache.by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    cache.by_identity = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    cache.by_address = g_hash_table_new_full(NULL, NULL, qp_destroy_bytes, NULL);
    cache.by_contents = g_hash_table_new(g_bytes_hash, g_bytes_equal);
}

static Entry *start_loading(QpImageSource source)
{
    Entry *entry = g_new(Entry, 1);

    *entry = (Entry){source, qp_file_etag(source.path), (int)cache.entries->len + 1};
    g_ptr_array_add(cache.entries, entry);
    cache.load(entry->number, &entry->source);
    return entry;
}

static QpImage image_of_entry(const Entry *entry)
{
    if (!entry->is_done)
        return entry->number | PLACEHOLDER;
    return entry->pixels.argb != NULL ? entry->number : 0;
}

/* Different paths to the same file share one entry. */
static Entry *find_or_load(const char *path)
{
    g_autofree char *identity = qp_file_identity(path);
    Entry *entry = identity != NULL ? g_hash_table_lookup(cache.by_identity, identity) : NULL;
    if (entry != NULL)
        return entry;

    entry = start_loading((QpImageSource){g_strdup(path), NULL, QP_ART_SIDE});
    if (identity != NULL)
        g_hash_table_insert(cache.by_identity, g_steal_pointer(&identity), entry);
    return entry;
}

QpImage qp_image_of(const QpIndex *index, const QpRecord *record)
{
    const char *art = qp_record_art(record);
    g_autofree char *path = art != NULL ? qp_index_locate(index, record, art) : NULL;
    if (path == NULL)
        return 0;
    prepare_cache();

    Entry *entry = g_hash_table_lookup(cache.by_path, path);
    if (entry == NULL) {
        entry = find_or_load(path);
        g_hash_table_insert(cache.by_path, g_steal_pointer(&path), entry);
    }
    return image_of_entry(entry);
}

/* The models of one kit have the same texture, which is therefore decoded once. */
QpImage qp_image_of_texture(GBytes *encoded)
{
    prepare_cache();

    Entry *entry = g_hash_table_lookup(cache.by_address, encoded);
    if (entry != NULL)
        return image_of_entry(entry);

    entry = g_hash_table_lookup(cache.by_contents, encoded);
    if (entry == NULL) {
        entry = start_loading((QpImageSource){NULL, g_bytes_ref(encoded), QP_TEXTURE_SIDE});
        g_hash_table_insert(cache.by_contents, encoded, entry);
    }
    g_hash_table_insert(cache.by_address, g_bytes_ref(encoded), entry);
    return image_of_entry(entry);
}

const QpImagePixels *qp_image_pixels(QpImage self)
{
    return self != 0 && entry_of(self)->pixels.argb != NULL ? &entry_of(self)->pixels : NULL;
}

static gboolean has_changed(gpointer path, gpointer entry, gpointer data)
{
    g_autofree char *etag = qp_file_etag(path);
    return g_strcmp0(etag, ((Entry *)entry)->etag) != 0;
}

bool qp_images_invalidate_changed(void)
{
    if (cache.entries == NULL || g_hash_table_foreach_remove(cache.by_path, has_changed, NULL) == 0)
        return false;
    g_hash_table_remove_all(cache.by_identity);
    return true;
}

/* The mean is taken over about a thousand evenly spaced pixels. */
guint32 qp_image_mean_over(QpImage self, guint32 background)
{
    const QpImagePixels *pixels = qp_image_pixels(self);
    if (pixels == NULL)
        return background;

    int count = pixels->width * pixels->height;
    int stride = count / 1024 | 1;
    guint32 mean = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        guint32 sum = 0;
        guint32 n_samples = 0;
        for (int i = 0; i < count; i += stride, n_samples++)
            sum += (pixels->argb[i] >> shift & 0xff) +
                   (background >> shift & 0xff) * (255 - (pixels->argb[i] >> 24)) / 255;
        mean |= sum / MAX(n_samples, 1) << shift;
    }
    return mean;
}
