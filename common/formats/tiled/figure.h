/* One object of a map, with what its template and its tile give it, and the ground that it covers.
 */
#pragma once

#include "formats/tiled/layout.h"
#include "formats/tiled/sources.h"

typedef struct {
    const QpTmxLayout *layout;
    const QpXmlNode *node, *template; /* the second may be NULL */
    QpTmxTile tile;
    bool is_tile, is_round, is_line;
    QpPoint origin; /* that it is turned about */
    double cosine, sine;
    QpPoint corner, size; /* of its box, from the origin and before the turn */
    GArray *corners;      /* QpPoint, likewise: those of a polygon, or none */
} QpTmxObject;

QpTmxObject qp_tmx_object_read(QpTmxSources *sources, const QpTmxLayout *layout,
                               const QpXmlNode *node, QpPoint offset);
void qp_tmx_object_clear(QpTmxObject *self);

/* These give NULL if there is none. */
const char *qp_tmx_object_get(const QpTmxObject *self, const char *attribute);
const char *qp_tmx_object_class(const QpTmxObject *self);
const char *qp_tmx_object_property(const QpTmxObject *self, const char *name);

/* Its middle; or for a picture, the middle of the tile that it stands on. */
QpPoint qp_tmx_object_foot(const QpTmxObject *self);

/* A box of tiles that has all that it covers. */
QpBox qp_tmx_object_tiles(const QpTmxObject *self);
bool qp_tmx_object_covers(const QpTmxObject *self, QpPoint point);

/* The QpCell of the tiles that a line runs over. It adds to `work`, and stops past the most. */
GArray *qp_tmx_object_trace(const QpTmxObject *self, gint64 *work, gint64 most_work);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpTmxObject, qp_tmx_object_clear)
