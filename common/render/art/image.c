#include "render/art/image.h"

enum {
    LARGEST_PIXEL_ART = 64, /* An image up to this size is enlarged without smoothing. */
};

/* Surfaces are kept, because Cairo copies one that is destroyed while a recording still uses it. */
static cairo_surface_t *surface_of(const QpImagePixels *pixels)
{
    static GHashTable *surfaces;
    if (surfaces == NULL)
        surfaces = g_hash_table_new(NULL, NULL);

    cairo_surface_t *surface = g_hash_table_lookup(surfaces, pixels);
    if (surface == NULL) {
        surface = cairo_image_surface_create_for_data((guint8 *)pixels->argb, CAIRO_FORMAT_ARGB32,
                                                      pixels->width, pixels->height,
                                                      pixels->width * (int)sizeof *pixels->argb);
        g_hash_table_insert(surfaces, (gpointer)pixels, surface);
    }
    return surface;
}

void qp_image_paint(QpImage self, cairo_t *cr, cairo_rectangle_t area)
{
    const QpImagePixels *pixels = qp_image_pixels(self);
    if (pixels == NULL)
        return;

    double scale = MAX(area.width / pixels->width, area.height / pixels->height);
    double pixel_x = 1;
    double pixel_y = 0;

    cairo_save(cr);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_translate(cr, area.x + area.width / 2, area.y + area.height / 2);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, surface_of(pixels), -pixels->width / 2.0, -pixels->height / 2.0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_user_to_device_distance(cr, &pixel_x, &pixel_y);
    if (MAX(pixels->width, pixels->height) <= LARGEST_PIXEL_ART && pixel_x >= 2)
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_fill(cr);
    cairo_restore(cr);
}
