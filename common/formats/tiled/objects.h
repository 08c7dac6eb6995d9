/* Turns a map's objects and piece tiles into pieces, goals, zones and walls, by their class. */
#pragma once

#include "formats/tiled/stacks.h"

/*
 * Marks the walls in `tile_grid`, and returns a QpRecord for each other object, or NULL after an
 * error. `box` is where the level's board lies on the unbounded grid.
 */
GPtrArray *qp_tmx_place_objects(QpTmxSources *sources, const QpTmxLayout *layout,
                                QpTmxTileGrid *tile_grid, QpBox box);
