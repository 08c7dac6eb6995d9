/* A set of cells as a zone writes it: "0,0 3,1", where "0,0..2,4" is every cell of a box. */
#pragma once

#include "grid/grid.h"

/* QpBox, or NULL if the text is not such a list. */
GArray *qp_cells_parse(const char *text);
bool qp_cells_cover(const GArray *boxes, QpCell cell);

/* The same for a shape, whose offsets run to QP_MAX_SHAPE_REACH each way. NULL if one is farther.
 */
GArray *qp_cells_expand_shape(const char *text);

/* Spells QpCell that are sorted row by row, with each run along a row as a box. */
char *qp_cells_format(const GArray *cells);

/* Each QpCell that is in the grid, once, row by row. */
GArray *qp_cells_expand(const char *text, QpGrid grid);
