/* Where cells lie in the world: x east, y up, z south, with neighbouring centres 1 apart. */
#pragma once

#include "grid/grid.h"

#include <cglm/struct.h>

typedef struct {
    vec3s min, max;
} QpBounds;

static inline vec3s qp_vec3(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

/* `from` + `direction` × `length`. */
static inline vec3s qp_vec3_along(vec3s from, vec3s direction, float length)
{
    return glms_vec3_add(from, glms_vec3_scale(direction, length));
}

vec3s qp_layout_centre(QpGridKind kind, QpCell cell);

/* The cell under a point, on a grid without end. */
QpCell qp_layout_cell_at(QpGridKind kind, vec3s point);

/* Clockwise from east. */
static inline float qp_layout_angle(QpGridKind kind, int direction)
{
    return 2 * GLM_PIf * (float)direction / (float)qp_grid_directions(kind);
}

/* The unit vector toward a neighbour. */
vec3s qp_layout_direction_vector(QpGridKind kind, int direction);

/* From a centre to the corner between `direction` and the direction before it. */
vec3s qp_layout_corner(QpGridKind kind, int direction);

/* The ground that a box of cells covers. */
QpBounds qp_layout_bounds(QpGridKind kind, QpBox box);
