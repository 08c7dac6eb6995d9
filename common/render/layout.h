/*
 * Converts between cells and world coordinates. In those, x is east, y is up and z is south, and
 * the centres of neighbouring cells are 1 apart.
 */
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

/* Returns `from` + `direction` × `length`. */
static inline vec3s qp_vec3_along(vec3s from, vec3s direction, float length)
{
    return glms_vec3_add(from, glms_vec3_scale(direction, length));
}

vec3s qp_layout_centre(QpGridKind kind, QpCell cell);

/* Returns the cell under a point, which may be outside any board. */
QpCell qp_layout_cell_at(QpGridKind kind, vec3s point);

/* Returns the angle of a direction, clockwise from east. */
static inline float qp_layout_angle(QpGridKind kind, int direction)
{
    return 2 * GLM_PIf * (float)direction / (float)qp_grid_directions(kind);
}

/* Returns the unit vector toward a neighbour. */
vec3s qp_layout_direction_vector(QpGridKind kind, int direction);

/*
 * Returns the vector from a centre to the corner between `direction` and the direction before it.
 */
vec3s qp_layout_corner(QpGridKind kind, int direction);

/* Returns the bounds of the ground that a box of cells covers. */
QpBounds qp_layout_bounds(QpGridKind kind, QpBox box);
