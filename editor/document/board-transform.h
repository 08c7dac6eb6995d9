/*
 * Resizes, crops, rotates and flips a whole board. Pieces, zones, XML comments and solutions move
 * with the cells.
 */
#pragma once

#include "grid/transform.h"
#include "model/level.h"

/* The part of the board that stays in place. Each coordinate is 0, 1 or 2: start, middle or end. */
typedef QpCell QpAnchor;

/*
 * Resizes the board, and gives new cells the first passable terrain. Rows of hexes interlock, so
 * moving them by an odd number can take one more column than was asked for.
 */
void qp_edit_resize_board(QpLevel *level, QpGrid grid, QpAnchor anchor);

/* Crops the board to the box around `cells`, or around all occupied cells if that is NULL. */
void qp_edit_crop_board(QpLevel *level, const GArray *cells);

/* Rotates or flips the board. A hex grid becomes the smallest one that holds the occupied cells. */
bool qp_edit_transform_board(QpLevel *level, QpTransform transform, GError **error);
