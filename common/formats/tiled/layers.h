/* Lists the tile layers and object layers of a map, with what they inherit from their groups. */
#pragma once

#include "formats/tiled/layout.h"
#include "formats/tiled/sources.h"

typedef struct {
    const QpXmlNode *node;
    QpPoint offset; /* on the screen, from the tile layer that the board is lined up with */
    double tint[4]; /* factors for red, green, blue and opacity */
    bool is_hidden;

    /* The position of the first layer whose tiles look and behave as this one's do. */
    guint32 first_equivalent;
} QpTmxLayer;

/* Returns every QpTmxLayer from the bottom up, including hidden ones. */
GArray *qp_tmx_list_layers(QpTmxSources *sources);

static inline bool qp_tmx_layer_has_tiles(const QpTmxLayer *self)
{
    return g_str_equal(self->node->name, "layer");
}
