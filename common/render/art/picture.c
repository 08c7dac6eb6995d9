#include "render/art/picture.h"

#include "render/art/card-art.h"

static const double smallest_legible_height = 34;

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
    qp_cairo_set_colour(cr, QP_INK, 1);
    cairo_paint(cr);
    cairo_rectangle(cr, left, top + 0.02, width * share, height);
    qp_cairo_set_colour(cr, health_colour(share), 1);
    cairo_fill(cr);
    cairo_restore(cr);

    if (with_number) {
        g_autofree char *number = g_strdup_printf("%d", self->value);
        qp_paint_text(cr, number, top + height / 2 + 0.005, 0.165, width - 0.08, 0xffffff);
    }
}

static void trace_card(cairo_t *cr, double inset)
{
    qp_cairo_rounded_rectangle(cr, inset - QP_CARD_ASPECT / 2, inset - 0.5,
                               QP_CARD_ASPECT - 2 * inset, 1 - 2 * inset, 0.115 - inset);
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
    qp_paint_frame(cr, self->look.frame);
    trace_card(cr, 0.045);
    qp_paint_glossy(cr, self->look.colour);

    /* Art hides the backdrop, so it leaves a rim of the side's colour. */
    trace_card(cr, self->look.art != 0 ? 0.1 : 0.055);
    qp_card_art_paint(self->look, QP_CARD_ART_SMALL, cr);
    if (has_bar)
        draw_health(cr, self, pixels >= smallest_legible_height);
    if (self->dimmed) {
        trace_card(cr, 0);
        qp_paint_dim(cr, 0.6, 0.35);
    }
    for (int i = 0; i < MIN(self->statuses, 3); i++) {
        cairo_arc(cr, 0.33, -0.42 + 0.19 * i, 0.085, 0, 2 * G_PI);
        qp_paint_shaded(cr, 0xe6b0ff, 0x8a3ad0, 1);
    }
}

static void draw_shot(cairo_t *cr, QpRgb colour)
{
    cairo_pattern_t *glow = cairo_pattern_create_radial(0, 0, 0, 0, 0, 0.5);
    qp_paint_add_stop(glow, 0.25, 0xffffff, 1);
    qp_paint_add_stop(glow, 0.5, colour, 0.9);
    qp_paint_add_stop(glow, 1, colour, 0);
    cairo_set_source(cr, glow);
    cairo_paint(cr);
    cairo_pattern_destroy(glow);
}

static void draw_number(const QpPicture *self, cairo_t *cr)
{
    g_autofree char *number =
        g_strdup_printf("%s%d", self->value < 0 ? "−" : "+", ABS(self->value));
    qp_paint_text(cr, number, 0, 0.72, 2.7, self->look.colour);
}

static void draw_token(const QpPicture *self, cairo_t *cr)
{
    g_autofree char *combo = g_strdup_printf("%d", self->value);

    cairo_arc(cr, 0, 0, 0.47, 0, 2 * G_PI);
    qp_paint_frame(cr, self->look.frame);
    cairo_arc(cr, 0, 0, 0.4, 0, 2 * G_PI);
    qp_paint_glossy(cr, qp_rgb_scale(self->look.colour, 0.6F));
    cairo_arc(cr, 0, 0, 0.38, 0, 2 * G_PI);
    qp_card_art_paint(self->look, QP_CARD_ART_SMALL, cr);
    if (self->value > 0)
        qp_paint_text(cr, combo, 0.31, 0.27, 0.6, 0xffe14d);
    if (self->statuses > 0) {
        cairo_arc(cr, 0.33, -0.33, 0.12, 0, 2 * G_PI);
        qp_paint_shaded(cr, 0xe6b0ff, 0x8a3ad0, 1);
    }
}

static void draw_badge(const QpPicture *self, cairo_t *cr)
{
    g_autofree char *combo = g_strdup_printf("%d", self->value);

    if (self->value > 0) {
        cairo_arc(cr, 0, 0.04, 0.42, 0, 2 * G_PI);
        qp_paint_shaded(cr, qp_rgb_scale(self->look.colour, 0.6F), QP_INK, 1);
        qp_paint_text(cr, combo, 0.05, 0.52, 0.72, 0xffe14d);
    }
    if (self->statuses > 0) {
        cairo_arc(cr, 0.28, -0.28, 0.19, 0, 2 * G_PI);
        qp_paint_shaded(cr, 0xe6b0ff, 0x8a3ad0, 1);
    }
}

void qp_picture_draw(const QpPicture *self, cairo_t *cr, double height)
{
    cairo_save(cr);
    cairo_scale(cr, height, height);
    cairo_translate(cr, qp_picture_aspect(self) / 2, 0.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

    switch (self->kind) {
    case QP_PICTURE_CARD:
        draw_card(self, cr, height);
        break;
    case QP_PICTURE_NUMBER:
        draw_number(self, cr);
        break;
    case QP_PICTURE_TEXT:
        qp_paint_text(cr, g_quark_to_string(self->words), 0, 0.72, 6.6, self->look.colour);
        break;
    case QP_PICTURE_SHOT:
        draw_shot(cr, self->look.colour);
        break;
    case QP_PICTURE_DOT:
        qp_cairo_rounded_rectangle(cr, -0.5, -0.5, 1, 1, 0.25);
        qp_cairo_set_colour(cr, self->look.colour, 1);
        cairo_fill_preserve(cr);
        qp_cairo_set_colour(cr, 0x808890, 0.6);
        cairo_set_line_width(cr, 0.04);
        cairo_stroke(cr);
        break;
    case QP_PICTURE_BADGE:
        draw_badge(self, cr);
        break;
    case QP_PICTURE_TOKEN:
        draw_token(self, cr);
        break;
    }
    cairo_restore(cr);
}
