#include "render/art/image.h"

#include "base/file.h"
#include "formats/image-file.h"

enum {
    LARGEST_PIXEL_ART = 64,

    /* A QpImage is a slot's number, from 1, plus this flag if it was not yet decoded. */
    PLACEHOLDER = 1 << 30,
};

/* Ordinary art is decoded within this time, and so is there in the first frame. */
static const GTimeSpan longest_wait = 300 * G_TIME_SPAN_MILLISECOND;

/* One version of one file. Slots are never freed, since any widget may hold a QpImage. */
typedef struct {
    char *path;
    char *stamp; /* of the file, or NULL if there was none */
    int number;
    bool is_done;             /* under `decoder.lock`, as is the next */
    cairo_surface_t *surface; /* or NULL */
} Slot;

static GPtrArray *slots;
static GHashTable *slots_by_path, *slots_by_identity;

static struct {
    GThreadPool *pool; /* NULL unless images are decoded in the background */
    GMutex lock;
    GCond done;
    void (*decoded)(void);
    gint64 wait_until; /* 0 until something waits in this turn of the main loop */
    guint n_late;      /* images that were not decoded in time, and still are not */
} decoder;

static cairo_surface_t *surface_from(const QpRgbaImage *rgba)
{
    int width = rgba->width;
    int height = rgba->height;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    guint32 *out = (guint32 *)cairo_image_surface_get_data(surface);

    for (int y = 0; y < height; y++) {
        const guint8 *in = qp_rgba_image_pixel(rgba, 0, y);
        for (int x = 0; x < width; x++, in += 4) {
            guint32 alpha = in[3];
            *out++ = alpha << 24 | in[0] * alpha / 255 << 16 | in[1] * alpha / 255 << 8 |
                     in[2] * alpha / 255;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static void tell_decoded(gpointer data)
{
    decoder.decoded();
}

static void decode(gpointer data, gpointer unused)
{
    Slot *slot = data;
    g_autoptr(QpRgbaImage) pixels = qp_image_file_load(slot->path, QP_ART_SIDE, NULL);
    cairo_surface_t *surface = pixels != NULL ? surface_from(pixels) : NULL;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&decoder.lock);

    slot->surface = surface;
    slot->is_done = true;
    g_cond_signal(&decoder.done);
    if (decoder.n_late > 0) {
        decoder.n_late--;
        g_idle_add_once(tell_decoded, NULL);
    }
}

void qp_images_decode_in_background(void (*decoded)(void))
{
    decoder.pool = g_thread_pool_new(decode, NULL, 1, FALSE, NULL);
    decoder.decoded = decoded;
}

static gboolean allow_waiting_again(gpointer data)
{
    decoder.wait_until = 0;
    return G_SOURCE_REMOVE;
}

/* All waits in one turn of the main loop share one deadline. None queues behind a late image. */
static void decode_in_background(Slot *slot)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&decoder.lock);

    if (decoder.wait_until == 0) {
        decoder.wait_until = g_get_monotonic_time() + longest_wait;
        g_idle_add_full(G_PRIORITY_HIGH, allow_waiting_again, NULL, NULL);
    }
    g_thread_pool_push(decoder.pool, slot, NULL);
    while (!slot->is_done && decoder.n_late == 0 &&
           g_cond_wait_until(&decoder.done, &decoder.lock, decoder.wait_until))
        continue;
    decoder.n_late += !slot->is_done;
}

/* Several spellings of a path share one slot. */
static Slot *find_or_add_slot(const char *path)
{
    g_autofree char *identity = qp_file_identity(path);
    Slot *slot = identity != NULL ? g_hash_table_lookup(slots_by_identity, identity) : NULL;
    if (slot != NULL)
        return slot;

    slot = g_new(Slot, 1);
    *slot = (Slot){g_strdup(path), qp_file_stamp(path), (int)slots->len + 1};
    g_ptr_array_add(slots, slot);
    if (identity != NULL)
        g_hash_table_insert(slots_by_identity, g_steal_pointer(&identity), slot);
    if (decoder.pool != NULL)
        decode_in_background(slot);
    else
        decode(slot, NULL);
    return slot;
}

QpImage qp_image_of(const QpIndex *index, const QpRecord *record)
{
    const char *art = qp_record_art(record);
    g_autofree char *path = art != NULL ? qp_index_locate(index, record, art) : NULL;
    if (path == NULL)
        return 0;
    if (slots == NULL) {
        slots = g_ptr_array_new();
        slots_by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        slots_by_identity = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }

    Slot *slot = g_hash_table_lookup(slots_by_path, path);
    if (slot == NULL) {
        slot = find_or_add_slot(path);
        g_hash_table_insert(slots_by_path, g_steal_pointer(&path), slot);
    }

    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&decoder.lock);
    if (!slot->is_done)
        return slot->number | PLACEHOLDER;
    return slot->surface != NULL ? slot->number : 0;
}

static cairo_surface_t *surface_of(QpImage self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&decoder.lock);
    return self != 0 ? ((Slot *)slots->pdata[(self & ~PLACEHOLDER) - 1])->surface : NULL;
}

bool qp_image_is_ready(QpImage self)
{
    return surface_of(self) != NULL;
}

static gboolean has_changed(gpointer path, gpointer slot, gpointer data)
{
    g_autofree char *stamp = qp_file_stamp(path);
    return g_strcmp0(stamp, ((Slot *)slot)->stamp) != 0;
}

bool qp_images_invalidate_changed(void)
{
    if (slots == NULL || g_hash_table_foreach_remove(slots_by_path, has_changed, NULL) == 0)
        return false;
    g_hash_table_remove_all(slots_by_identity);
    return true;
}

guint32 qp_image_mean_over(QpImage self, guint32 colour)
{
    cairo_surface_t *surface = surface_of(self);
    if (surface == NULL)
        return colour;

    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    int count = cairo_image_surface_get_width(surface) * cairo_image_surface_get_height(surface);
    int stride = count / 1024 | 1;
    guint32 mean = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        guint32 sum = 0;
        guint32 n_taken = 0;
        for (int i = 0; i < count; i += stride, n_taken++)
            sum += (pixels[i] >> shift & 0xff) +
                   (colour >> shift & 0xff) * (255 - (pixels[i] >> 24)) / 255;
        mean |= sum / MAX(n_taken, 1) << shift;
    }
    return mean;
}

void qp_image_paint(QpImage self, cairo_t *cr, cairo_rectangle_t area)
{
    cairo_surface_t *surface = surface_of(self);
    if (surface == NULL)
        return;

    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    double scale = MAX(area.width / width, area.height / height);
    double pixel_x = 1;
    double pixel_y = 0;

    cairo_save(cr);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_translate(cr, area.x + area.width / 2, area.y + area.height / 2);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, surface, -width / 2.0, -height / 2.0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_user_to_device_distance(cr, &pixel_x, &pixel_y);
    if (MAX(width, height) <= LARGEST_PIXEL_ART && pixel_x >= 2)
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_fill(cr);
    cairo_restore(cr);
}
