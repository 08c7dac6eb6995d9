/* The tile layers of a map, flattened: each cell has one stack of tiles, and equal ones are one. */
#pragma once

#include "formats/tiled/layout.h"
#include "formats/tiled/sources.h"

/* A tile on top of a lower stack. Stack 0 is the empty one. */
typedef struct {
    guint32 below, gid;
    guint32 opacity; /* from 0 to 255 */
} QpTmxStack;

/* A tile layer or an object group, with what its groups pass on to it. */
typedef struct {
    const QpXmlNode *node;
    QpPoint offset;
    double opacity;
} QpTmxLayer;

typedef struct {
    QpBox box;      /* of the grid without bounds */
    guint32 *cells; /* row by row */
    GArray *stacks; /* QpTmxStack */
} QpTmxGround;

/* QpTmxLayer, from the bottom up. */
GArray *qp_tmx_list_layers(QpTmxSources *sources);

/* NULL, with the cause reported, if a layer is broken or a limit is passed. */
QpTmxGround *qp_tmx_ground_new(QpTmxSources *sources, const QpTmxLayout *layout,
                               const GArray *layers);
void qp_tmx_ground_free(QpTmxGround *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpTmxGround, qp_tmx_ground_free)
