/* Draws the whole face of a card or a shape. */
#pragma once

#include "render/art/shape.h"
#include "render/face.h"

/* Draws from the origin, `height` high and qp_face_aspect() times as wide. */
void qp_face_draw(const QpFace *self, cairo_t *cr, double height);
