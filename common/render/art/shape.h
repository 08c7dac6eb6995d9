/* The flat picture of a shape: a GArray of QpCell offsets, which must not be empty. */
#pragma once

#include "render/art/paint.h"
#include "render/layout.h"

/* Where an offset's centre lies, with neighbours 1 apart. */
vec2s qp_shape_point(QpGridKind kind, QpCell offset);

/* The middle of the shape's bounds; and their size, if `size` is not NULL. */
vec2s qp_shape_middle(QpGridKind kind, const GArray *offsets, vec2s *size);

/* The cell that it is carried by: the one nearest to its middle. */
QpCell qp_shape_handle(QpGridKind kind, const GArray *offsets);

void qp_shape_trace_cell(cairo_t *cr, QpGridKind kind, vec2s centre, float scale);
void qp_shape_draw_cell(cairo_t *cr, QpGridKind kind, vec2s centre, QpRgb colour);
