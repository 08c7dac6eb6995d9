/* Changes to a board as a whole. Pieces, zones, comments and solutions go along with the cells. */
#pragma once

#include "grid/transform.h"
#include "model/level.h"

/* Which part of the board stays put: each coordinate is 0 for the start, 1 or 2 for the end. */
typedef QpCell QpAnchor;

/*
 * New cells get the first passable terrain. Rows of hexes interlock, so moving them by an odd
 * number can take one more column than was asked for.
 */
void qp_edit_resize_board(QpLevel *level, QpGrid grid, QpAnchor anchor);

/* To the box around some QpCell, or around all ground if that is NULL. */
void qp_edit_crop_board(QpLevel *level, const GArray *cells);

/* On hexes, the grid becomes the smallest that holds the ground. */
bool qp_edit_transform_board(QpLevel *level, QpTransform twists, GError **error);
