/* The cells that a tool covers. Each appends QpCell, and only those of the grid. */
#pragma once

#include "model/level.h"

/* A square or a hexagon, `size` cells across. A hexagon of even size is the next one up. */
void qp_area_brush_tip(QpGrid grid, QpCell centre, int size, GArray *cells);

void qp_area_line(QpGrid grid, QpCell from, QpCell to, int size, GArray *cells);
void qp_area_box(QpGrid grid, QpCell from, QpCell to, bool is_hollow, GArray *cells);

/* On squares, the ellipse in that box. On hexes, the hexagon around `from` that reaches `to`. */
void qp_area_ellipse(QpGrid grid, QpCell from, QpCell to, bool is_hollow, GArray *cells);

/* All that is joined to a cell and has its ground, or its lack of any. */
void qp_area_connected(const QpLevel *level, QpCell start, GArray *cells);

/* The same, joined or not. */
void qp_area_same_terrain(const QpLevel *level, QpCell start, GArray *cells);

/* Those of some cells, which are row by row, that have a neighbour outside them. */
void qp_area_border(QpGridKind kind, const GArray *area, GArray *cells);
