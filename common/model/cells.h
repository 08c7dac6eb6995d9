/* A set of cells as a zone writes it: "0,0 3,1", where "0,0..2,4" is every cell of a box. */
#pragma once

#include "grid/grid.h"

/* Parses such a list into an array of QpBox. Returns NULL if the text is not one. */
GArray *qp_cells_parse(const char *text);
bool qp_cells_cover(const GArray *boxes, QpCell cell);

/*
 * Returns each QpCell of a shape, row by row. Returns NULL if an offset is more than
 * QP_MAX_SHAPE_REACH from 0,0.
 */
GArray *qp_cells_expand_shape(const char *text);

/* Writes an array of QpCell, sorted row by row, as such a list. A run along a row becomes a box. */
char *qp_cells_format(const GArray *cells);

/* Returns each QpCell of a list that lies in the grid, once, row by row. */
GArray *qp_cells_expand(const char *text, QpGrid grid);
