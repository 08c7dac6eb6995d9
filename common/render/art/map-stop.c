#include "render/art/map-stop.h"

#include "render/art/miniature.h"
#include "render/art/paint.h"

static const QpRgb untravelled_colour = 0xffffff;
static const QpRgb locked_colour = 0x2a2e46;

/* Draws dots from the edge of the picture to its stop. `direction` is -1 or 1 along the road. */
static void draw_road(const QpMapStop *stop, QpMapRoad road, cairo_t *cr, cairo_rectangle_t area,
                      int direction)
{
    double along = direction * (stop->is_vertical ? area.height : area.width) / 2;
    double across = -road.rise * area.height / 2;
    double width = area.height / 22;
    if (!road.exists)
        return;

    cairo_save(cr);
    cairo_translate(cr, area.x + area.width / 2, area.y + area.height / 2);
    if (stop->is_vertical)
        cairo_transform(cr, &(cairo_matrix_t){.yx = 1, .xy = 1});

    /* The dots start half a gap from the edge, so that they go on evenly in the next picture. */
    cairo_move_to(cr, along, across);
    cairo_curve_to(cr, 0.7 * along, 0.4 * across, 0.4 * along, 0, 0, 0);
    cairo_set_dash(cr, (double[]){0, 2.2 * width}, 2, 1.1 * width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, width);
    qp_cairo_set_colour(cr, road.is_travelled ? stop->accent : untravelled_colour,
                        road.is_travelled ? 1 : 0.7);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_glow(cairo_t *cr, cairo_rectangle_t area, QpRgb colour, double opacity)
{
    cairo_pattern_t *glow = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);

    qp_paint_add_stop(glow, 0.45, colour, opacity);
    qp_paint_add_stop(glow, 0.75, colour, opacity / 3);
    qp_paint_add_stop(glow, 1, colour, 0);
    cairo_save(cr);
    cairo_translate(cr, area.x + area.width / 2, area.y + area.height / 2);
    cairo_scale(cr, area.width / 2, area.height / 2);
    cairo_set_source(cr, glow);
    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_pattern_destroy(glow);
}

void qp_map_stop_draw(const QpMapStop *stop, const QpLevel *level, cairo_t *cr, double width,
                      double height)
{
    double scale = MIN(width / QP_MAP_STOP_WIDTH, height / QP_MAP_STOP_HEIGHT);
    cairo_rectangle_t area = {.width = scale * QP_MAP_STOP_WIDTH,
                              .height = scale * QP_MAP_STOP_HEIGHT};

    area.x = width - area.width;
    area.y = height - area.height;
    if (stop->is_current)
        draw_glow(cr, area, stop->accent, 0.6);
    draw_road(stop, stop->before, cr, area, -1);
    draw_road(stop, stop->after, cr, area, 1);
    if (level == NULL)
        return;

    /* The margin leaves some of the road in view. */
    double margin = stop->is_vertical ? area.height / 12 : area.width / 30;
    area = (cairo_rectangle_t){area.x + margin, area.y + margin / 2, area.width - 2 * margin,
                               area.height - margin};
    cairo_push_group(cr);
    qp_miniature_draw(level, cr, area);
    if (stop->is_locked) {
        cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
        qp_cairo_set_colour(cr, locked_colour, 0.5);
        cairo_rectangle(cr, area.x, area.y, area.width, area.height);
        cairo_fill(cr);
    }
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}
