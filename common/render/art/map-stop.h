/* Draws a stop on the map of a game: the level in miniature, on the road to its neighbours. */
#pragma once

#include "render/map-stop.h"

#include <cairo.h>

/* `level` is NULL for one that cannot be opened. */
void qp_map_stop_draw(const QpMapStop *stop, const QpLevel *level, cairo_t *cr, double width,
                      double height);
