/* Draws the flat pictures of a scene. Each is drawn at the size that it is shown, to stay sharp. */
#pragma once

#include "render/art/paint.h"
#include "render/picture.h"

/* Draws from the origin, `height` high and qp_picture_aspect() times as wide. */
void qp_picture_draw(const QpPicture *self, cairo_t *cr, double height);
