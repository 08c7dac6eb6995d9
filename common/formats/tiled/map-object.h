/* Reads one object of a map or of a tile, with what it inherits from its template and its tile. */
#pragma once

#include "formats/tiled/item.h"
#include "formats/tiled/shape.h"

typedef struct {
    QpTmxItem item;
    guint32 gid;      /* of its picture, or 0 */
    QpTmxShape shape; /* for a picture, the box that it is drawn in */
    QpPoint foot;     /* on the screen: its centre, or that of the tile that a picture stands on */
    QpMatrix from_picture; /* from the pixels of its tile's image to the screen */
} QpTmxObject;

/* `placement` is the transform from the object's layer to the screen. */
QpTmxObject qp_tmx_object_read(QpTmxSources *sources, const QpTmxLayout *layout,
                               const QpXmlNode *node, QpMatrix placement);
void qp_tmx_object_clear(QpTmxObject *self);

/* Returns the object's own name or its template's, or NULL. */
const char *qp_tmx_object_name(const QpTmxObject *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpTmxObject, qp_tmx_object_clear)
