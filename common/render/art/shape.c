#include "render/art/shape.h"

void qp_shape_trace_cell(cairo_t *cr, QpGridKind kind, vec2s centre, float scale)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < qp_grid_directions(kind); i++) {
        vec3s corner = qp_layout_corner(kind, i);
        cairo_line_to(cr, centre.x + scale * corner.x, centre.y + scale * corner.z);
    }
    cairo_close_path(cr);
}

void qp_shape_draw_cell(cairo_t *cr, QpGridKind kind, vec2s centre, QpRgb colour)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    qp_shape_trace_cell(cr, kind, (vec2s){0}, 0.95F);
    qp_paint_shaded(cr, qp_rgb_mix(colour, 0xffffff, 0.4F), qp_rgb_scale(colour, 0.66F), 0.45);
    qp_shape_trace_cell(cr, kind, (vec2s){0}, 0.7F);
    qp_cairo_set_colour(cr, colour, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}
