#include "platform/desktop/text.h"

#include "base/display-text.h"
#include "render/art/paint.h"

#include <pango/pangocairo.h>

/* Wrapped text is laid out this many times larger than it is drawn, as Pango's units are coarse. */
static const double layout_scale = 1000;

/* The layout has a context of its own, so that its metrics do not depend on the drawing's scale. */
static PangoLayout *new_layout(const char *text)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autofree char *shown = qp_text_for_display(text, QP_TEXT_NAME);
    PangoLayout *layout = pango_layout_new(context);

    g_object_unref(context);
    pango_layout_set_text(layout, shown, -1);
    return layout;
}

/* One font size is scaled to fit, which saves loading a font for each step of zooming. */
void qp_pango_draw_outlined_text(cairo_t *cr, const char *text, QpTextBox box, guint32 colour,
                                 guint32 outline)
{
    g_autoptr(PangoLayout) layout = new_layout(text);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold 64px");
    PangoRectangle ink;

    pango_layout_set_font_description(layout, font);
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    double scale = MIN(box.height / MAX(ink.height, 1), box.width / MAX(ink.width, 1));

    cairo_save(cr);
    cairo_translate(cr, box.x + box.width / 2, box.y + box.height / 2);
    cairo_scale(cr, scale, scale);
    cairo_move_to(cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
    pango_cairo_layout_path(cr, layout);
    qp_cairo_set_colour(cr, outline, 0.92);
    cairo_set_line_width(cr, 15);
    cairo_stroke_preserve(cr);
    qp_cairo_set_colour(cr, colour, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

void qp_pango_draw_wrapped_text(cairo_t *cr, const char *text, QpTextBox box, double size,
                                bool is_bold)
{
    g_autoptr(PangoLayout) layout = new_layout(text);
    g_autoptr(PangoFontDescription) font =
        pango_font_description_from_string(is_bold ? "Sans Bold" : "Sans");
    int height = 0;

    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, (int)(box.width * layout_scale * PANGO_SCALE));
    pango_layout_set_height(layout, (int)(box.height * layout_scale * PANGO_SCALE));
    for (int ninths = 9; ninths >= 6; ninths--) {
        pango_font_description_set_absolute_size(font,
                                                 size * ninths / 9 * layout_scale * PANGO_SCALE);
        pango_layout_set_font_description(layout, font);
        if (!pango_layout_is_ellipsized(layout))
            break;
    }
    pango_layout_get_pixel_size(layout, NULL, &height);

    cairo_save(cr);
    cairo_scale(cr, 1 / layout_scale, 1 / layout_scale);
    cairo_move_to(cr, box.x * layout_scale, (box.y + box.height / 2) * layout_scale - height / 2.0);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    cairo_restore(cr);
}
