/*
 * Draws a small, flat picture of a level from above. The time that it takes depends on the
 * picture's size, and not on the board's.
 */
#pragma once

#include "model/level.h"

#include <cairo.h>

/* Draws the level as large as fits in a rectangle at the origin, and centred in it. A level with a
 * theme is drawn on its sky, and in its light. */
void qp_thumbnail_draw(const QpLevel *level, cairo_t *cr, double width, double height);
