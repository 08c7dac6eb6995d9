/*
 * Flattens the tile layers of a map. Each cell gets one stack of tiles, and equal stacks are
 * shared.
 */
#pragma once

#include "formats/tiled/item.h"
#include "formats/tiled/layers.h"

enum {
    QP_TMX_MAX_STACK_DEPTH = 16, /* Tiles below this many are not drawn, and give no properties. */
};

/* A tile on top of a lower stack. Stack 0 is the empty one. */
typedef struct {
    guint32 below, gid;
    guint32 layer; /* the `first_equivalent` of the tile's layer */
} QpTmxStack;

/* A painted tile whose class makes it a piece, a goal or a part of a zone. */
typedef struct {
    guint32 layer, gid;
    QpCell tile;
} QpTmxPieceTile;

typedef enum {
    QP_TMX_CELL_WALL = 1,
    QP_TMX_CELL_PIECE = 2, /* The cell has a QpTmxPieceTile, and so needs a terrain. */
} QpTmxCellFlag;

typedef struct {
    const GArray *layers; /* QpTmxLayer */
    QpBox box;            /* on the unbounded grid */
    guint32 *cells;       /* row by row */
    guint8 *flags;        /* QpTmxCellFlag, likewise */
    guint8 *heights;      /* likewise */
    GArray *stacks;       /* QpTmxStack */
    GArray *piece_tiles;  /* QpTmxPieceTile, by layer */
    gint64 work;          /* toward QP_TMX_MAX_WORK */
} QpTmxTileGrid;

/* Returns NULL and reports the cause if a layer is broken or a limit is exceeded. */
QpTmxTileGrid *qp_tmx_tile_grid_new(QpTmxSources *sources, const QpTmxLayout *layout,
                                    const GArray *layers);
void qp_tmx_tile_grid_free(QpTmxTileGrid *self);

/* Returns the item for a tile that is painted on the layer with this index. */
QpTmxItem qp_tmx_tile_grid_item(const QpTmxTileGrid *self, QpTmxSources *sources, guint32 layer,
                                guint32 gid);

/* Makes a cell impassable, unless it is outside the box. */
void qp_tmx_tile_grid_block(QpTmxTileGrid *self, QpCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpTmxTileGrid, qp_tmx_tile_grid_free)
