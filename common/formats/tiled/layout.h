/* Where a map's tiles and pixels are on our grids. Neighbours stay neighbours, and none is
 * mirrored. */
#pragma once

#include "formats/xml-tree.h"

enum {
    QP_TMX_FARTHEST = 100000000, /* in tiles or in pixels */
};

typedef enum {
    QP_TMX_ORTHOGONAL,
    QP_TMX_OBLIQUE,
    QP_TMX_ISOMETRIC,
    QP_TMX_STAGGERED, /* isometric, in a zigzag */
    QP_TMX_HEXAGONAL,
} QpTmxOrientation;

typedef struct {
    double x, y;
} QpPoint;

typedef struct {
    QpTmxOrientation orientation;
    int width, height; /* in tiles */
    int tile_width, tile_height, hex_side;
    bool staggers_columns, shifts_even, is_infinite;
} QpTmxLayout;

QpTmxLayout qp_tmx_layout_read(const QpXmlNode *map, QpProblems *problems);

static inline QpGridKind qp_tmx_grid_kind(const QpTmxLayout *self)
{
    return self->orientation == QP_TMX_HEXAGONAL ? QP_GRID_HEX : QP_GRID_SQUARE;
}

/* On a grid without bounds. */
QpCell qp_tmx_cell_of(const QpTmxLayout *self, QpCell tile);

/* The smallest box that has the cells of a box of tiles, and those of another box. */
QpBox qp_tmx_include_tiles(const QpTmxLayout *self, QpBox cells, QpBox tiles);

/* Points are in the pixels that objects are placed by. */
QpPoint qp_tmx_centre_of(const QpTmxLayout *self, QpCell tile);
QpCell qp_tmx_tile_at(const QpTmxLayout *self, QpPoint point);

/* Where a point of our cell's art is in the map's tile. Both go from 0 to 1 each way. */
QpPoint qp_tmx_art_point(const QpTmxLayout *self, QpPoint point);
