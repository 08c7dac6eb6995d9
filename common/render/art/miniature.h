/* Draws a level in 3D without OpenGL: its board, props and pieces, with nothing around them. */
#pragma once

#include "model/level.h"

#include <cairo.h>

/* A board whose cells would be too small for models is drawn as a flat thumbnail. */
void qp_miniature_draw(const QpLevel *level, cairo_t *cr, cairo_rectangle_t area);
