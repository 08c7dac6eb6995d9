/* The tiles that an object or a painted tile takes up, and those that it makes impassable. */
#pragma once

#include "formats/tiled/map-object.h"

/* These give the QpCell of tiles, and add to `work` as qp_tmx_shape_tiles() does. */

/* The tiles that an object takes up. */
GArray *qp_tmx_tiles_of_object(const QpTmxLayout *layout, const QpTmxObject *object, gint64 *work);

/* None for what is no obstacle. */
GArray *qp_tmx_walls_of_object(QpTmxSources *sources, const QpTmxLayout *layout,
                               const QpTmxObject *object, gint64 *work);

/* For a tile that is painted at 0, 0. */
GArray *qp_tmx_walls_of_tile(QpTmxSources *sources, const QpTmxLayout *layout,
                             const QpTmxItem *item, guint32 gid, gint64 *work);
