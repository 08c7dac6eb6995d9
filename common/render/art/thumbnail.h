/* A level from above, flat and small. Its cost follows its size on screen, not the board's. */
#pragma once

#include "model/level.h"

#include <cairo.h>

/* As large as fits from the origin, and centred. */
void qp_thumbnail_draw(const QpLevel *level, cairo_t *cr, double width, double height);
