/* Turns a map's stacks of tiles into terrains and a board. */
#pragma once

#include "formats/tiled/stacks.h"
#include "formats/tiled/tmx.h"

/* Gives the level a board of the cells in `box`. Returns false if a limit is exceeded. */
bool qp_tmx_make_board(QpTmxSources *sources, const QpTmxLayout *layout,
                       const QpTmxTileGrid *tile_grid, QpBox box, QpLevel *level,
                       QpTmxImportOptions options);
