/* Draws a stack of tiles as the art of one cell. */
#pragma once

#include "formats/tiled/stacks.h"

/* Returns a PNG, or NULL if none of the tiles has an image. */
GBytes *qp_tmx_draw_stack(QpTmxSources *sources, const QpTmxLayout *layout,
                          const QpTmxTileGrid *tile_grid, QpTmxStack stack);

/* Returns the qp_tmx_pixel_checksum() of a tile's image, or NULL if it has none. */
char *qp_tmx_tile_checksum(QpTmxSources *sources, QpTmxTile tile);
