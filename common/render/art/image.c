#include "render/art/image.h"

#include "base/file.h"
#include "formats/image-file.h"

enum {
    KEPT_SIDE = 512,
    LARGEST_PIXEL_ART = 64,
};

typedef struct {
    char *stamp; /* of the file, or NULL if there was none */
    QpImage image;
} Entry;

static GHashTable *entries; /* path → Entry */
static GPtrArray *surfaces; /* by QpImage, from 1 */

static cairo_surface_t *surface_from(const GdkPixbuf *rgba)
{
    int width = gdk_pixbuf_get_width(rgba);
    int height = gdk_pixbuf_get_height(rgba);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    guint32 *out = (guint32 *)cairo_image_surface_get_data(surface);

    for (int y = 0; y < height; y++) {
        const guint8 *in =
            gdk_pixbuf_read_pixels(rgba) + (gssize)y * gdk_pixbuf_get_rowstride(rgba);
        for (int x = 0; x < width; x++, in += 4) {
            guint32 alpha = in[3];
            *out++ = alpha << 24 | in[0] * alpha / 255 << 16 | in[1] * alpha / 255 << 8 |
                     in[2] * alpha / 255;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static cairo_surface_t *decode(const char *path, GError **error)
{
    g_autoptr(GdkPixbuf) pixels = qp_image_file_load(path, KEPT_SIDE, error);
    return pixels != NULL ? surface_from(pixels) : NULL;
}

bool qp_image_check(const char *path, GError **error)
{
    cairo_surface_t *surface = decode(path, error);
    bool is_sound = surface != NULL;

    g_clear_pointer(&surface, cairo_surface_destroy);
    return is_sound;
}

static void free_entry(gpointer entry)
{
    g_free(((Entry *)entry)->stamp);
    g_free(entry);
}

QpImage qp_image_of(const QpIndex *index, const QpRecord *record)
{
    const char *art = qp_record_art(record);
    g_autofree char *path = art != NULL ? qp_index_locate(index, record, art) : NULL;
    if (path == NULL)
        return 0;
    if (entries == NULL) {
        entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
        surfaces = g_ptr_array_new();
    }

    Entry *entry = g_hash_table_lookup(entries, path);
    if (entry == NULL) {
        entry = g_new0(Entry, 1);
        entry->stamp = qp_file_stamp(path);
        cairo_surface_t *surface = decode(path, NULL);
        if (surface != NULL) {
            g_ptr_array_add(surfaces, surface);
            entry->image = (QpImage)surfaces->len;
        }
        g_hash_table_insert(entries, g_steal_pointer(&path), entry);
    }
    return entry->image;
}

static gboolean has_changed(gpointer path, gpointer entry, gpointer data)
{
    g_autofree char *stamp = qp_file_stamp(path);
    return g_strcmp0(stamp, ((Entry *)entry)->stamp) != 0;
}

bool qp_images_forget_changed(void)
{
    return entries != NULL && g_hash_table_foreach_remove(entries, has_changed, NULL) > 0;
}

guint32 qp_image_mean_over(QpImage self, guint32 colour)
{
    cairo_surface_t *surface = surfaces->pdata[self - 1];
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
    cairo_surface_t *surface = surfaces->pdata[self - 1];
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
