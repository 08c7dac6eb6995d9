/*
 * Draws the surfaces of render/surface.h. Each one tiles, and is mid-grey where it leaves a colour
 * as it is.
 */
#pragma once

#include "render/art/paint.h"
#include "render/surface.h"

/* An image of `pixels` squared, for a QpPattern or one of the surfaces above. */
cairo_surface_t *qp_pattern_render(int surface, int pixels);

/* The pattern in a colour, as the board shows it. */
cairo_surface_t *qp_pattern_render_tinted(int surface, QpRgb colour, int pixels);

/* One cell of a terrain, from the origin: its pattern, and over that its art. */
void qp_pattern_draw_cell(QpTerrainLook look, cairo_t *cr, double side, int pixels);
