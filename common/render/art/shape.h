/* Draws the cells of shapes, as seen from above. Neighbouring centres are 1 apart. */
#pragma once

#include "render/art/paint.h"
#include "render/shape.h"

/* Adds the outline of a cell to the path. */
void qp_shape_trace_cell(cairo_t *cr, QpGridKind kind, vec2s centre, float scale);

/* Draws a cell as a bevelled tile. */
void qp_shape_draw_cell(cairo_t *cr, QpGridKind kind, vec2s centre, QpRgb colour);
