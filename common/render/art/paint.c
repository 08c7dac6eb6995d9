#include "render/art/paint.h"

#include "base/platform.h"
#include "render/art/emblems.h"

static const struct {
    QpRgb bright, deep;
} metals[] = {
    [QP_FRAME_COPPER] = {0xf3b68a, 0x96502a},
    [QP_FRAME_SILVER] = {0xffffff, 0x8b95a5},
    [QP_FRAME_GOLD] = {0xffefa0, 0xb8841a},
};

void qp_cairo_set_colour(cairo_t *cr, QpRgb colour, double alpha)
{
    cairo_set_source_rgba(cr, qp_rgb_channel(colour, 0) / 255.0, qp_rgb_channel(colour, 1) / 255.0,
                          qp_rgb_channel(colour, 2) / 255.0, alpha);
}

void qp_cairo_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                                double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void qp_paint_add_stop(cairo_pattern_t *gradient, double offset, QpRgb colour, double alpha)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, qp_rgb_channel(colour, 0) / 255.0,
                                      qp_rgb_channel(colour, 1) / 255.0,
                                      qp_rgb_channel(colour, 2) / 255.0, alpha);
}

void qp_paint_shaded(cairo_t *cr, QpRgb bright, QpRgb deep, double outline_alpha)
{
    cairo_pattern_t *gradient = cairo_pattern_create_linear(-0.2, -0.5, 0.2, 0.5);
    qp_paint_add_stop(gradient, 0, bright, 1);
    qp_paint_add_stop(gradient, 1, deep, 1);
    cairo_set_source(cr, gradient);
    cairo_fill_preserve(cr);
    cairo_pattern_destroy(gradient);

    qp_cairo_set_colour(cr, QP_INK, outline_alpha);
    cairo_set_line_width(cr, 0.016);
    cairo_stroke(cr);
}

void qp_paint_text(cairo_t *cr, const char *text, double y, double height, double max_width,
                   QpRgb colour)
{
    QpTextBox box = {-max_width / 2, y - height / 2, max_width, height};
    qp_platform()->draw_outlined_text(cr, text, box, colour, QP_INK);
}

void qp_paint_emblem(cairo_t *cr, QpEmblem emblem, double y, double radius)
{
    for (int coat = 0; coat < 2; coat++) {
        cairo_save(cr);
        cairo_translate(cr, coat == 0 ? 0.012 : 0, coat == 0 ? y + 0.018 : y);
        cairo_scale(cr, radius, radius);
        qp_emblem_trace(cr, emblem);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        qp_cairo_set_colour(cr, coat == 0 ? QP_INK : QP_CREAM, coat == 0 ? 0.4 : 1);
        cairo_fill(cr);
        cairo_restore(cr);
    }
}

void qp_paint_frame(cairo_t *cr, QpFrame frame)
{
    qp_paint_shaded(cr, metals[frame].bright, metals[frame].deep, 0.8);
}

void qp_paint_glossy(cairo_t *cr, QpRgb colour)
{
    qp_paint_shaded(cr, qp_rgb_mix(colour, 0xffffff, 0.16F), qp_rgb_scale(colour, 0.66F), 0.5);
}

void qp_paint_dim(cairo_t *cr, double greyness, double darkness)
{
    cairo_save(cr);
    cairo_clip(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_HSL_SATURATION);
    qp_cairo_set_colour(cr, 0x808080, greyness);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    qp_cairo_set_colour(cr, QP_INK, darkness);
    cairo_paint(cr);
    cairo_restore(cr);
}
