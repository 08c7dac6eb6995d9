/* Draws the tile that stands for a terrain in an exported map. */
#pragma once

#include "base/rgba-image.h"
#include "formats/tiled/layout.h"
#include "model/elements.h"

/*
 * Draws the terrain's colour, then its art unless that is NULL, and then a dark border that is wide
 * if the terrain is impassable. `corner` is the tile's top left pixel in `sheet`.
 */
void qp_tmx_draw_terrain_tile(QpRgbaImage *sheet, QpCell corner, const QpTmxLayout *layout,
                              const QpTerrain *terrain, const QpRgbaImage *art);

/* Draws the tile of a height from 1 to 9: its digit, on a white that the terrain shows through. */
void qp_tmx_draw_height_tile(QpRgbaImage *sheet, QpCell corner, const QpTmxLayout *layout,
                             int height);
