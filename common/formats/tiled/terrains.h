/* Turns a map's stacks of tiles into terrains and a board. */
#pragma once

#include "formats/tiled/stacks.h"
#include "model/level.h"

/* The board gets the cells in `box`. `images` is as in QpTmxOrder. Returns false past a limit. */
bool qp_tmx_make_board(QpTmxSources *sources, const QpTmxLayout *layout, const QpTmxGround *ground,
                       QpBox box, QpLevel *level, GHashTable *images);
