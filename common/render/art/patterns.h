/*
 * Draws the surfaces of render/surface.h. Each one tiles, and is mid-grey where it leaves a colour
 * as it is.
 */
#pragma once

#include "render/art/paint.h"
#include "render/surface.h"

/* Returns a square image of a surface, `pixels` wide. */
cairo_surface_t *qp_pattern_render(int surface, int pixels);

/* Draws one cell of a terrain from the origin: its pattern, with any art over it. */
void qp_pattern_draw_cell(QpTerrainLook look, cairo_t *cr, double side, int pixels);
