#include "render/art/picture.h"

#include "render/art/emblems.h"

#include <pango/pangocairo.h>

static const QpRgb ink = 0x1c1f2a;
static const QpRgb cream = 0xfff6e2;
static const double smallest_legible_height = 34;

static const struct {
    QpRgb bright, deep;
} metals[] = {
    [QP_FRAME_COPPER] = {0xf3b68a, 0x96502a},
    [QP_FRAME_SILVER] = {0xffffff, 0x8b95a5},
    [QP_FRAME_GOLD] = {0xffefa0, 0xb8841a},
};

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

static void add_stop(cairo_pattern_t *gradient, double offset, QpRgb colour, double alpha)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, qp_rgb_channel(colour, 0) / 255.0,
                                      qp_rgb_channel(colour, 1) / 255.0,
                                      qp_rgb_channel(colour, 2) / 255.0, alpha);
}

/* Fills the path, lit from the top left, and outlines it. */
static void fill_lit(cairo_t *cr, QpRgb bright, QpRgb deep, double outline_alpha)
{
    cairo_pattern_t *gradient = cairo_pattern_create_linear(-0.2, -0.5, 0.2, 0.5);
    add_stop(gradient, 0, bright, 1);
    add_stop(gradient, 1, deep, 1);
    cairo_set_source(cr, gradient);
    cairo_fill_preserve(cr);
    cairo_pattern_destroy(gradient);

    qp_cairo_set_colour(cr, ink, outline_alpha);
    cairo_set_line_width(cr, 0.016);
    cairo_stroke(cr);
}

/* Outlined text around a point. Scaling one font size saves loading a font for each zoom step. */
static void draw_text(cairo_t *cr, const char *text, double y, double height, double max_width,
                      QpRgb colour)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_object_unref(context);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold 64px");
    PangoRectangle ink_box;

    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_extents(layout, &ink_box, NULL);
    double scale = MIN(height / MAX(ink_box.height, 1), max_width / MAX(ink_box.width, 1));

    cairo_save(cr);
    cairo_translate(cr, 0, y);
    cairo_scale(cr, scale, scale);
    cairo_move_to(cr, -ink_box.x - ink_box.width / 2.0, -ink_box.y - ink_box.height / 2.0);
    pango_cairo_layout_path(cr, layout);
    qp_cairo_set_colour(cr, ink, 0.92);
    cairo_set_line_width(cr, 15);
    cairo_stroke_preserve(cr);
    qp_cairo_set_colour(cr, colour, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_emblem(cairo_t *cr, QpEmblem emblem, double y, double radius)
{
    for (int coat = 0; coat < 2; coat++) {
        cairo_save(cr);
        cairo_translate(cr, coat == 0 ? 0.012 : 0, coat == 0 ? y + 0.018 : y);
        cairo_scale(cr, radius, radius);
        qp_emblem_trace(cr, emblem);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        qp_cairo_set_colour(cr, coat == 0 ? ink : cream, coat == 0 ? 0.4 : 1);
        cairo_fill(cr);
        cairo_restore(cr);
    }
}

static QpRgb health_colour(double share)
{
    if (share > 0.6)
        return 0x54c95f;
    return share > 0.3 ? 0xf0b52e : 0xf0583f;
}

static void draw_health(cairo_t *cr, const QpPicture *self, bool with_number)
{
    const double left = -0.325;
    const double width = 0.65;
    const double top = 0.225;
    const double height = 0.2;
    double share = CLAMP((double)self->value / self->max_value, 0, 1);

    cairo_save(cr);
    qp_cairo_rounded_rectangle(cr, left, top, width, height, 0.05);
    cairo_clip(cr);
    qp_cairo_set_colour(cr, ink, 1);
    cairo_paint(cr);
    cairo_rectangle(cr, left, top + 0.02, width * share, height);
    qp_cairo_set_colour(cr, health_colour(share), 1);
    cairo_fill(cr);
    cairo_restore(cr);

    if (with_number) {
        g_autofree char *number = g_strdup_printf("%d", self->value);
        draw_text(cr, number, top + height / 2 + 0.005, 0.165, width - 0.08, 0xffffff);
    }
}

static void trace_card(cairo_t *cr, double inset)
{
    qp_cairo_rounded_rectangle(cr, inset - QP_CARD_ASPECT / 2, inset - 0.5,
                               QP_CARD_ASPECT - 2 * inset, 1 - 2 * inset, 0.115 - inset);
}

static void dim(cairo_t *cr)
{
    trace_card(cr, 0);
    cairo_clip(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_HSL_SATURATION);
    qp_cairo_set_colour(cr, 0x808080, 0.6);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    qp_cairo_set_colour(cr, ink, 0.35);
    cairo_paint(cr);
}

static void draw_card(const QpPicture *self, cairo_t *cr, double pixels)
{
    bool has_bar = self->max_value > 0;
    double shrink = 1 / (1 + 2 * QP_CARD_MARGIN);
    cairo_scale(cr, shrink, shrink);

    if (self->halo != 0) {
        trace_card(cr, -QP_CARD_MARGIN * 0.9);
        qp_cairo_set_colour(cr, self->halo, 1);
        cairo_fill(cr);
    }
    trace_card(cr, 0);
    fill_lit(cr, metals[self->look.frame].bright, metals[self->look.frame].deep, 0.8);
    trace_card(cr, 0.07);
    fill_lit(cr, qp_rgb_mix(self->look.colour, 0xffffff, 0.16F),
             qp_rgb_scale(self->look.colour, 0.66F), 0.5);
    draw_emblem(cr, self->look.emblem, has_bar ? -0.1 : 0, has_bar ? 0.265 : 0.29);
    if (has_bar)
        draw_health(cr, self, pixels >= smallest_legible_height);
    if (self->dimmed) {
        cairo_save(cr);
        dim(cr);
        cairo_restore(cr);
    }
    for (int i = 0; i < MIN(self->statuses, 3); i++) {
        cairo_arc(cr, 0.33, -0.42 + 0.19 * i, 0.085, 0, 2 * G_PI);
        fill_lit(cr, 0xe6b0ff, 0x8a3ad0, 1);
    }
}

static void draw_shot(cairo_t *cr, QpRgb colour)
{
    cairo_pattern_t *glow = cairo_pattern_create_radial(0, 0, 0, 0, 0, 0.5);
    add_stop(glow, 0.25, 0xffffff, 1);
    add_stop(glow, 0.5, colour, 0.9);
    add_stop(glow, 1, colour, 0);
    cairo_set_source(cr, glow);
    cairo_paint(cr);
    cairo_pattern_destroy(glow);
}

float qp_picture_aspect(const QpPicture *self)
{
    if (self->kind == QP_PICTURE_CARD)
        return (QP_CARD_ASPECT + 2 * QP_CARD_MARGIN) / (1 + 2 * QP_CARD_MARGIN);
    if (self->kind == QP_PICTURE_WORDS)
        return 7;
    return self->kind == QP_PICTURE_NUMBER ? 3 : 1;
}

void qp_picture_draw(const QpPicture *self, cairo_t *cr, double height)
{
    cairo_save(cr);
    cairo_scale(cr, height, height);
    cairo_translate(cr, qp_picture_aspect(self) / 2, 0.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

    if (self->kind == QP_PICTURE_CARD) {
        draw_card(self, cr, height);
    } else if (self->kind == QP_PICTURE_NUMBER) {
        g_autofree char *number =
            g_strdup_printf("%s%d", self->value < 0 ? "−" : "+", ABS(self->value));
        draw_text(cr, number, 0, 0.72, 2.7, self->look.colour);
    } else if (self->kind == QP_PICTURE_WORDS) {
        draw_text(cr, g_quark_to_string(self->words), 0, 0.72, 6.6, self->look.colour);
    } else if (self->kind == QP_PICTURE_SHOT) {
        draw_shot(cr, self->look.colour);
    } else {
        qp_cairo_rounded_rectangle(cr, -0.5, -0.5, 1, 1, 0.25);
        qp_cairo_set_colour(cr, self->look.colour, 1);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}
