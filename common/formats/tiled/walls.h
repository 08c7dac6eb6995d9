/* Finds the tiles that an object or a painted tile occupies, and those that it makes impassable. */
#pragma once

#include "formats/tiled/map-object.h"

/* These return arrays of QpCell, and add to `work` as qp_tmx_shape_tiles() does. */

/* Returns the tiles that an object occupies. */
GArray *qp_tmx_tiles_of_object(const QpTmxLayout *layout, const QpTmxObject *object, gint64 *work);

/* Returns the tiles that an object blocks, which are none unless it is an obstacle. */
GArray *qp_tmx_walls_of_object(QpTmxSources *sources, const QpTmxLayout *layout,
                               const QpTmxObject *object, gint64 *work);

/* Returns the tiles that a tile blocks when it is painted at 0, 0. */
GArray *qp_tmx_walls_of_tile(QpTmxSources *sources, const QpTmxLayout *layout,
                             const QpTmxItem *item, guint32 gid, gint64 *work);
