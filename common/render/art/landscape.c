#include "render/art/landscape.h"

#include "render/art/paint.h"
#include "render/noise.h"

enum {
    N_LAYERS = 3,
    N_STARS = 90,
    BRIGHTEST_NIGHT = 260, /* the sum of the sky's red, green and blue */
};

/* Below, lengths are shares of the picture's height, and `right` is its width. */

static void draw_sky(const QpThemeStyle *theme, cairo_t *cr)
{
    cairo_pattern_t *sky = cairo_pattern_create_linear(0, 0, 0, 0.85);

    qp_paint_add_stop(sky, 0, (QpRgb)theme->sky, 1);
    qp_paint_add_stop(sky, 1, (QpRgb)theme->horizon, 1);
    cairo_set_source(cr, sky);
    cairo_paint(cr);
    cairo_pattern_destroy(sky);
}

static bool is_night(const QpThemeStyle *theme)
{
    QpRgb sky = (QpRgb)theme->sky;
    return qp_rgb_channel(sky, 0) + qp_rgb_channel(sky, 1) + qp_rgb_channel(sky, 2) <=
           BRIGHTEST_NIGHT;
}

static void draw_stars(cairo_t *cr, double right)
{
    for (int i = 0; i < N_STARS; i++) {
        double down = qp_noise(i, 0, 2);
        cairo_arc(cr, right * qp_noise(i, 0, 1), 0.65 * down, 0.0008 + 0.0014 * qp_noise(i, 0, 3),
                  0, 2 * G_PI);
        qp_cairo_set_colour(cr, 0xffffff, 0.7 * (1 - down));
        cairo_fill(cr);
    }
}

static void trace_hills(cairo_t *cr, int layer, double base, double right)
{
    const double step = 0.11;

    for (int i = 0; step * (i - 1) < right; i++)
        cairo_line_to(cr, step * i,
                      base - 0.2 / (1 + layer) *
                                 (0.5 * qp_noise(i, layer, 4) + 0.5 * qp_noise(i / 2, layer, 5)));
}

static void trace_clouds(cairo_t *cr, int layer, double base, double right)
{
    const double step = 0.12;

    for (int i = 0; step * (i - 1) < right; i++)
        cairo_arc(cr, step * i, base + 0.03, 0.07 + 0.06 * qp_noise(i, layer, 6), G_PI, 2 * G_PI);
}

static void trace_rooftops(cairo_t *cr, int layer, double base, double right)
{
    double left = 0;

    for (int i = 0; left < right; i++) {
        bool is_tower = qp_noise(i, layer, 7) < 0.2F;
        double width = is_tower ? 0.04 : 0.07 + 0.06 * qp_noise(i, layer, 8);
        double top = base - (is_tower ? 0.13 : 0.07 * qp_noise(i, layer, 9));

        cairo_line_to(cr, left, top);
        cairo_line_to(cr, left + width / 2, top - (is_tower ? 0.06 : 0.035 * (i % 2)));
        left += width;
        cairo_line_to(cr, left, top);
    }
}

void qp_landscape_draw(const QpThemeStyle *theme, cairo_t *cr, double width, double height)
{
    static void (*const outlines[])(cairo_t *, int, double,
                                    double) = {[QP_SURROUND_SEA] = trace_hills,
                                               [QP_SURROUND_SKY] = trace_clouds,
                                               [QP_SURROUND_TABLE] = trace_rooftops};
    bool has_white_clouds = theme->surround == QP_SURROUND_SKY && !is_night(theme);
    QpRgb nearest = has_white_clouds ? 0xffffff : qp_rgb_scale((QpRgb)theme->sky, 0.6F);
    if (height < 1)
        return;

    double right = width / height;
    cairo_save(cr);
    cairo_scale(cr, height, height);
    draw_sky(theme, cr);
    if (is_night(theme))
        draw_stars(cr, right);
    for (int layer = 0; layer < N_LAYERS; layer++) {
        cairo_move_to(cr, 0, 1.1);
        outlines[theme->surround](cr, layer, 0.76 + 0.1 * layer, right);
        cairo_line_to(cr, right + 1, 1.1);
        qp_cairo_set_colour(
            cr, qp_rgb_mix((QpRgb)theme->horizon, nearest, (float)(layer + 1) / N_LAYERS), 1);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}
