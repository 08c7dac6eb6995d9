/* The flat geometry of a shape, which is given as a non-empty GArray of QpCell offsets. */
#pragma once

#include "render/layout.h"

/* Returns where the centre of an offset lies, with neighbours 1 apart. */
vec2s qp_shape_point(QpGridKind kind, QpCell offset);

/* Returns the middle of the shape's bounds, and sets `size` to their size unless it is NULL. */
vec2s qp_shape_middle(QpGridKind kind, const GArray *offsets, vec2s *size);

/* Returns the offset that the shape is carried by, which is the one nearest to its middle. */
QpCell qp_shape_handle(QpGridKind kind, const GArray *offsets);
