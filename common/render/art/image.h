/* Draws the images that levels use as art. */
#pragma once

#include "render/image.h"

#include <cairo.h>

/* Scales an image to cover a rectangle, and crops it to that. Does nothing if it has no pixels. */
void qp_image_paint(QpImage self, cairo_t *cr, cairo_rectangle_t area);
