/*
 * Finds the cells that a tool covers. Each function appends QpCell to `cells`, and leaves out any
 * that are off the grid.
 */
#pragma once

#include "model/level.h"

/*
 * Appends a square or a hexagon, `size` cells across. A hexagon's size is rounded up to an odd
 * number.
 */
void qp_area_brush_tip(QpGrid grid, QpCell centre, int size, GArray *cells);

void qp_area_line(QpGrid grid, QpCell from, QpCell to, int size, GArray *cells);
void qp_area_box(QpGrid grid, QpCell from, QpCell to, bool is_hollow, GArray *cells);

/*
 * On a square grid, appends the ellipse in the box between the two cells. On a hex grid, appends
 * the hexagon that is centred on `from` and reaches `to`.
 */
void qp_area_ellipse(QpGrid grid, QpCell from, QpCell to, bool is_hollow, GArray *cells);

/*
 * Appends the cells that are connected to `start` and have the same terrain. Holes count as one
 * terrain.
 */
void qp_area_connected(const QpLevel *level, QpCell start, GArray *cells);

/* Does the same, but stays among the cells that are as high as `start`. */
void qp_area_connected_at_height(const QpLevel *level, QpCell start, GArray *cells);

/* Appends every cell that has the same terrain as `start`, connected or not. */
void qp_area_same_terrain(const QpLevel *level, QpCell start, GArray *cells);

/*
 * Appends the cells of `area` that have a neighbour outside it. `area` must be sorted row by row.
 */
void qp_area_border(QpGridKind kind, const GArray *area, GArray *cells);
