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
void qp_reframe_resize(QpLevel *level, QpGrid grid, QpAnchor anchor);

/* To the box around some QpCell, or around all ground if that is NULL. */
void qp_reframe_crop(QpLevel *level, const GArray *cells);

/* On hexes, the grid becomes the smallest that holds the ground. */
bool qp_reframe_twist(QpLevel *level, QpMotion twists, GError **error);
