/* A stack of tiles as one picture for a cell of ours. */
#pragma once

#include "formats/tiled/stacks.h"

/* A PNG, or NULL if none of the tiles has an image. */
GBytes *qp_tmx_draw_stack(QpTmxSources *sources, const QpTmxLayout *layout, const GArray *stacks,
                          guint32 stack);
