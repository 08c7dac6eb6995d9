#include "render/art/gauge.h"

/* The drawing is 1 high and centred on the origin. The number stands at the left of the bar. */
static const double bar_left = -0.42;
static const double bar_width = 1.66;
static const double bar_height = 0.34;
static const double badge_x = -0.82;
static const double smallest_legible_height = 11;

static const QpRgb loss_colour = 0xffe9a8;
static const QpRgb gain_colour = 0x7dff9a;

static void fill_span(const QpGauge *self, cairo_t *cr, int from, int to, QpRgb colour,
                      double alpha)
{
    double unit = bar_width / MAX(self->max_hp, 1);

    cairo_rectangle(cr, bar_left + from * unit, -bar_height / 2, MAX(to - from, 0) * unit,
                    bar_height);
    qp_cairo_set_colour(cr, colour, alpha);
    cairo_fill(cr);
}

static void draw_bar(const QpGauge *self, cairo_t *cr)
{
    const double border = 0.09;

    qp_cairo_rounded_rectangle(cr, bar_left - 0.3, -bar_height / 2 - border,
                               bar_width + 0.3 + border, bar_height + 2 * border, 0.2);
    qp_cairo_set_colour(cr, QP_INK, 0.92);
    cairo_fill(cr);

    cairo_save(cr);
    qp_cairo_rounded_rectangle(cr, bar_left, -bar_height / 2, bar_width, bar_height, 0.12);
    cairo_clip(cr);
    fill_span(self, cr, 0, self->max_hp, 0xffffff, 0.14);
    fill_span(self, cr, 0, self->hp, qp_rgb_mix(self->colour, 0xffffff, 0.2F), 1);
    fill_span(self, cr, self->worst_hp, self->hp, loss_colour, 0.55);
    fill_span(self, cr, self->best_hp, self->hp, loss_colour, 1);
    fill_span(self, cr, self->hp, self->best_hp, gain_colour, 1);
    cairo_rectangle(cr, bar_left, -bar_height / 2, bar_width, bar_height / 3);
    qp_cairo_set_colour(cr, 0xffffff, 0.2);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_skull(cairo_t *cr)
{
    cairo_arc(cr, 0, -0.06, 0.29, 0, 2 * G_PI);
    cairo_rectangle(cr, -0.16, 0.1, 0.32, 0.22);
    qp_cairo_set_colour(cr, 0xffffff, 1);
    cairo_fill(cr);
    for (int side = -1; side <= 1; side += 2) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, side * 0.115, -0.03, 0.085, 0, 2 * G_PI);
        cairo_rectangle(cr, side * 0.055 - 0.018, 0.2, 0.036, 0.12);
    }
    qp_cairo_set_colour(cr, QP_INK, 1);
    cairo_fill(cr);
}

/* Shows the health, or a skull if the aimed action is sure to take all of it. */
static void draw_badge(const QpGauge *self, cairo_t *cr, double pixels)
{
    bool is_doomed = self->hp > 0 && self->best_hp <= 0;

    qp_cairo_rounded_rectangle(cr, -0.53, -0.45, 1.02, 0.9, 0.34);
    qp_cairo_set_colour(cr, is_doomed ? QP_INK : qp_rgb_scale(self->colour, 0.8F), 1);
    cairo_fill_preserve(cr);
    qp_cairo_set_colour(cr, is_doomed ? loss_colour : QP_INK, 1);
    cairo_set_line_width(cr, 0.09);
    cairo_stroke(cr);
    if (is_doomed) {
        draw_skull(cr);
    } else if (pixels >= smallest_legible_height) {
        g_autofree char *number = g_strdup_printf("%d", self->hp);
        qp_paint_text(cr, number, 0.01, 0.66, 0.86, 0xffffff);
    }
}

void qp_gauge_draw(const QpGauge *self, cairo_t *cr, double height)
{
    cairo_save(cr);
    cairo_scale(cr, height, height);
    cairo_translate(cr, QP_GAUGE_ASPECT / 2, 0.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    draw_bar(self, cr);
    for (int i = 0; i < MIN(self->statuses, 3); i++) {
        cairo_arc(cr, 1.12 - 0.38 * i, -0.3, 0.17, 0, 2 * G_PI);
        qp_paint_shaded(cr, 0xe6b0ff, 0x8a3ad0, 1);
    }
    cairo_translate(cr, badge_x, 0);
    draw_badge(self, cr, height);
    cairo_restore(cr);
}
