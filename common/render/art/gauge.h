/* Draws the health bar of a figure. */
#pragma once

#include "render/art/paint.h"
#include "render/gauge.h"

/* Draws from the origin, `height` pixels high. */
void qp_gauge_draw(const QpGauge *self, cairo_t *cr, double height);
