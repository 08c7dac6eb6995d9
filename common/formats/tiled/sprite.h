/* How large a tile's picture is, and where Tiled draws it. */
#pragma once

#include "formats/tiled/layout.h"
#include "formats/tiled/sources.h"

/* In the pixels of its image. A tile whose tileset is missing is as large as the map's tiles. */
QpPoint qp_tmx_sprite_size(QpTmxSources *sources, const QpTmxLayout *layout, QpTmxTile tile);

/* How large it is drawn on a tile layer. */
QpPoint qp_tmx_sprite_painted_size(QpTmxSources *sources, const QpTmxLayout *layout,
                                   QpTmxTile tile);

/* Its tileset's <tileoffset>, for a picture that is drawn at `size`. */
QpPoint qp_tmx_sprite_offset(QpTmxSources *sources, const QpTmxLayout *layout, QpTmxTile tile,
                             QpPoint size);

/*
 * From the pixels of its image to those of a box of `size` whose top left is 0, 0, with the flips
 * in `gid` and the tileset's offset.
 */
QpMatrix qp_tmx_sprite_matrix(QpTmxSources *sources, const QpTmxLayout *layout, QpTmxTile tile,
                              guint32 gid, QpPoint size);

/* The same on a tile layer, to pixels from the centre of the cell that it is painted on. */
QpMatrix qp_tmx_sprite_painted_matrix(QpTmxSources *sources, const QpTmxLayout *layout,
                                      QpTmxTile tile, guint32 gid);
