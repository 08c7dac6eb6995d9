#include "text.h"

#include "base/display-text.h"
#include "host.h"

#include <math.h>

/* The room around the box for an outline, as a share of the box's height. */
static const double margin_share = 0.25;

/* A bitmap that covers a text's box. Text is never rotated, so it lies on the device's pixels. */
typedef struct {
    QpRgbaImage *image;
    int x, y;
    double scale; /* pixels for each user unit */
} Bitmap;

static Bitmap new_bitmap(cairo_t *cr, QpTextBox box, double margin)
{
    double x = box.x + box.width / 2;
    double y = box.y + box.height / 2;
    double scale = 1;
    double unused = 0;

    cairo_user_to_device(cr, &x, &y);
    cairo_user_to_device_distance(cr, &scale, &unused);

    int width = MAX((int)ceil((box.width + 2 * margin) * scale), 1);
    int height = MAX((int)ceil((box.height + 2 * margin) * scale), 1);
    return (Bitmap){qp_rgba_image_new(width, height), (int)lround(x - width / 2.0),
                    (int)lround(y - height / 2.0), scale};
}

/* Paints the bitmap, or the current colour through it, and frees it. */
static void finish(cairo_t *cr, Bitmap bitmap, bool is_mask)
{
    g_autoptr(QpRgbaImage) image = bitmap.image;
    g_autofree guint32 *argb = qp_rgba_image_premultiply(image);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((guint8 *)argb, CAIRO_FORMAT_ARGB32, image->width,
                                            image->height, image->width * (int)sizeof *argb);

    cairo_save(cr);
    cairo_identity_matrix(cr);
    if (is_mask) {
        cairo_mask_surface(cr, surface, bitmap.x, bitmap.y);
    } else {
        cairo_set_source_surface(cr, surface, bitmap.x, bitmap.y);
        cairo_paint(cr);
    }
    cairo_restore(cr);
    cairo_new_path(cr);
    cairo_surface_destroy(surface);
}

void qp_web_draw_outlined_text(cairo_t *cr, const char *text, QpTextBox box, guint32 colour,
                               guint32 outline)
{
    g_autofree char *shown = qp_text_for_display(text, QP_TEXT_NAME);
    Bitmap bitmap = new_bitmap(cr, box, margin_share * box.height);

    qp_host_draw_outlined_text(bitmap.image->pixels, bitmap.image->width, bitmap.image->height,
                               shown, box.width * bitmap.scale, box.height * bitmap.scale, colour,
                               outline);
    finish(cr, bitmap, false);
}

void qp_web_draw_wrapped_text(cairo_t *cr, const char *text, QpTextBox box, double size,
                              bool is_bold)
{
    g_autofree char *shown = qp_text_for_display(text, QP_TEXT_NAME);
    Bitmap bitmap = new_bitmap(cr, box, margin_share * size);

    qp_host_draw_wrapped_text(bitmap.image->pixels, bitmap.image->width, bitmap.image->height,
                              shown, box.width * bitmap.scale, box.height * bitmap.scale,
                              size * bitmap.scale, is_bold);
    finish(cr, bitmap, true);
}
