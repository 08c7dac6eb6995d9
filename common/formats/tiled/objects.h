/* Turns a map's objects into pieces, goals and zones, by their class. */
#pragma once

#include "formats/tiled/stacks.h"
#include "model/level.h"

/* `box` is where the level's board lies on the grid without bounds. Returns false past a limit. */
bool qp_tmx_place_objects(QpTmxSources *sources, const QpTmxLayout *layout, const GArray *layers,
                          QpBox box, QpLevel *level);
