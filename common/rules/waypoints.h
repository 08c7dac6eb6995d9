/*
 * Waypoints: the cells that a move must pass through, in order.
 *
 * A recording may give any number of them, so an action cannot hold them inline. Each distinct list
 * is interned as a GQuark instead, which keeps an action small and comparable. The quark is never
 * freed and means nothing in another process: send an action in its game's notation.
 */
#pragma once

#include "grid/grid.h"

/* A list of cells. 0 is the empty list, and equal lists have equal values. */
typedef GQuark QpWaypoints;

QpWaypoints qp_waypoints_from_cells(const GArray *cells);

/* Returns a new array of QpCell. */
GArray *qp_waypoints_cells(QpWaypoints self);

/* Returns the cells with a space before each, as in " 0,1 2,2", or NULL for the empty list. */
const char *qp_waypoints_text(QpWaypoints self);

/*
 * Parses as many cells as follow the cursor, and moves it past them. Returns a new array of QpCell.
 */
GArray *qp_waypoints_scan(const char **cursor);
