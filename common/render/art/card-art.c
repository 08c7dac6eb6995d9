#include "render/art/card-art.h"

#include "render/art/emblems.h"
#include "render/art/model-picture.h"
#include "render/art/paint.h"
#include "render/model-choice.h"

enum {
    N_RAYS = 12,
};

/* The least share of a picture's width and of its height that is shown. */
static const double least_shown[] = {[QP_CARD_ART_SMALL] = 0.72, [QP_CARD_ART_FACE] = 0.9};

static QpRgb emblem_colour(QpEmblem emblem)
{
    switch (emblem) {
    case QP_EMBLEM_FLAME:
        return 0xff7a26;
    case QP_EMBLEM_CROSS:
        return 0x4fdc7c;
    case QP_EMBLEM_DROP:
        return 0xf0485c;
    case QP_EMBLEM_EYE:
        return 0xd078ff;
    case QP_EMBLEM_WING:
        return 0x6fd8f5;
    default:
        return 0xffc93c;
    }
}

/* Paints rays of light that fade from the middle into a darker colour. */
static void paint_backdrop(cairo_t *cr, cairo_rectangle_t area, QpRgb glow, QpRgb colour)
{
    double x = area.x + area.width / 2;
    double y = area.y + area.height * 0.48;
    double radius = hypot(area.width, area.height) * 0.56;
    cairo_pattern_t *gradient = cairo_pattern_create_radial(x, y, 0, x, y, radius);

    qp_paint_add_stop(gradient, 0.1, glow, 1);
    qp_paint_add_stop(gradient, 0.62, colour, 1);
    qp_paint_add_stop(gradient, 1, qp_rgb_mix(colour, QP_INK, 0.55F), 1);
    cairo_set_source(cr, gradient);
    cairo_paint(cr);
    cairo_pattern_destroy(gradient);

    for (int i = 0; i < N_RAYS; i++) {
        double angle = 2 * G_PI * i / N_RAYS;
        cairo_move_to(cr, x, y);
        cairo_arc(cr, x, y, radius, angle - 0.11, angle + 0.11);
    }
    qp_cairo_set_colour(cr, 0xffffff, 0.09);
    cairo_fill(cr);
}

/* A picture of another shape than the area leaves margins, which continue its own background. */
static void paint_picture(QpCardLook look, QpCardArtUse use, cairo_t *cr, cairo_rectangle_t area)
{
    const QpImagePixels *pixels = qp_image_pixels(look.art);
    double aspect = (double)pixels->width / pixels->height;
    double width = MIN(area.width, area.height * aspect / least_shown[use]);
    double height = MIN(area.height, area.width / aspect / least_shown[use]);

    if (pixels->argb[0] >> 24 == 0xff) {
        qp_cairo_set_colour(cr, pixels->argb[0], 1);
        cairo_paint(cr);
    } else {
        paint_backdrop(cr, area, qp_rgb_mix(look.colour, 0xffffff, 0.2F), look.colour);
    }
    qp_image_paint(look.art, cr,
                   (cairo_rectangle_t){area.x + (area.width - width) / 2,
                                       area.y + (area.height - height) / 2, width, height});
}

static void paint_figure(QpCardLook look, QpCardArtUse use, cairo_t *cr, cairo_rectangle_t area)
{
    g_autoptr(QpModel3d) model = qp_model_by_id(look.model);

    paint_backdrop(cr, area, qp_rgb_mix(look.colour, QP_CREAM, 0.86F),
                   qp_rgb_mix(look.colour, QP_CREAM, 0.22F));
    if (use == QP_CARD_ART_FACE)
        area = (cairo_rectangle_t){area.x + 0.02 * area.width, area.y + 0.03 * area.height,
                                   0.96 * area.width, 1.12 * area.height};
    qp_model_paint(model,
                   qp_model_view(use == QP_CARD_ART_FACE ? QP_FRAMING_WHOLE : QP_FRAMING_PORTRAIT,
                                 look.colour),
                   cr, area);
}

static void paint_emblem(QpCardLook look, QpCardArtUse use, cairo_t *cr, cairo_rectangle_t area)
{
    QpRgb colour = emblem_colour(look.emblem);
    double radius = 0.38 * MIN(area.width * 1.1, area.height);
    cairo_pattern_t *gradient = cairo_pattern_create_linear(0, -1, 0, 1);

    if (use == QP_CARD_ART_FACE)
        paint_backdrop(cr, area, qp_rgb_mix(colour, 0xffffff, 0.25F),
                       qp_rgb_mix(colour, 0x3a2458, 0.68F));
    else
        paint_backdrop(cr, area, qp_rgb_mix(look.colour, 0xffffff, 0.3F), look.colour);
    cairo_translate(cr, area.x + area.width / 2, area.y + area.height * 0.48);
    cairo_scale(cr, radius, radius);
    qp_emblem_trace(cr, look.emblem);
    qp_cairo_set_colour(cr, QP_INK, 0.85);
    cairo_set_line_width(cr, 0.14);
    cairo_stroke_preserve(cr);

    qp_paint_add_stop(gradient, 0.15, 0xffffff, 1);
    qp_paint_add_stop(gradient, 1, colour, 1);
    cairo_set_source(cr, gradient);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill(cr);
    cairo_pattern_destroy(gradient);
}

void qp_card_art_paint(QpCardLook look, QpCardArtUse use, cairo_t *cr)
{
    cairo_rectangle_t area = {0};

    cairo_save(cr);
    cairo_path_extents(cr, &area.x, &area.y, &area.width, &area.height);
    area.width -= area.x;
    area.height -= area.y;
    cairo_clip(cr);
    if (qp_image_pixels(look.art) != NULL)
        paint_picture(look, use, cr, area);
    else if (look.model != 0)
        paint_figure(look, use, cr, area);
    else
        paint_emblem(look, use, cr, area);
    cairo_restore(cr);
}
