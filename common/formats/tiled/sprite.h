/* Computes how large a tile's image is, and where Tiled draws it. */
#pragma once

#include "formats/tiled/layout.h"
#include "formats/tiled/sources.h"

/*
 * Returns a tile's size in the pixels of its image. If its tileset is missing, that is the map's
 * tile size.
 */
QpPoint qp_tmx_sprite_size(QpTmxSources *sources, const QpTmxLayout *layout, QpTmxTile tile);

/* Returns the size at which a tile is drawn on a tile layer. */
QpPoint qp_tmx_sprite_painted_size(QpTmxSources *sources, const QpTmxLayout *layout,
                                   QpTmxTile tile);

/* Returns the tileset's <tileoffset>, scaled for a tile that is drawn at `size`. */
QpPoint qp_tmx_sprite_offset(QpTmxSources *sources, const QpTmxLayout *layout, QpTmxTile tile,
                             QpPoint size);

/*
 * Returns the transform from a tile's image to a box of `size` whose top left is 0, 0. It includes
 * the flips in `gid` and the tileset's offset.
 */
QpMatrix qp_tmx_sprite_matrix(QpTmxSources *sources, const QpTmxLayout *layout, QpTmxTile tile,
                              guint32 gid, QpPoint size);

/*
 * Returns the transform from a tile's image to pixels from the centre of its cell on a tile layer.
 */
QpMatrix qp_tmx_sprite_painted_matrix(QpTmxSources *sources, const QpTmxLayout *layout,
                                      QpTmxTile tile, guint32 gid);
