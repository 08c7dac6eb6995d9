/*
 * The cells that a move passes through on its way. A list is interned as its text, so that an
 * action stays a small value however many it has.
 */
#pragma once

#include "grid/grid.h"

/* 0 is the empty list. */
typedef GQuark QpWaypoints;

QpWaypoints qp_waypoints_from_cells(const GArray *cells);

/* Returns a new array of QpCell. */
GArray *qp_waypoints_cells(QpWaypoints self);

/* Returns a space before each cell, as in " 0,1 2,2". NULL for the empty list. */
const char *qp_waypoints_text(QpWaypoints self);

/* Reads cells for as long as there are any, and moves the cursor past them. */
GArray *qp_waypoints_scan(const char **cursor);
