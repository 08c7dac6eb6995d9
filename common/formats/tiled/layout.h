/*
 * Maps a Tiled map's tiles and pixels to Qipan's grids. Neighbours stay neighbours, and nothing is
 * mirrored.
 */
#pragma once

#include "formats/tiled/matrix.h"
#include "formats/xml-tree.h"

enum {
    QP_TMX_MAX_COORDINATE = 100000000, /* in tiles or in pixels */
};

typedef enum {
    QP_TMX_ORTHOGONAL,
    QP_TMX_OBLIQUE,
    QP_TMX_ISOMETRIC,
    QP_TMX_STAGGERED, /* isometric, in a zigzag */
    QP_TMX_HEXAGONAL,
} QpTmxOrientation;

typedef struct {
    QpTmxOrientation orientation;
    int width, height; /* in tiles */
    int tile_width, tile_height, hex_side;
    bool staggers_columns, shifts_even, is_infinite;
    bool rounds_sides_first; /* as Tiled did with odd sizes before 1.10.1 */
    QpPoint skew;            /* of an oblique map, in pixels for each tile */
} QpTmxLayout;

/* Reads two attributes as a point in pixels. A missing attribute or node gives 0. */
QpPoint qp_tmx_read_point(const QpXmlNode *node, const char *x, const char *y,
                          QpProblems *problems);

QpTmxLayout qp_tmx_layout_read(const QpXmlNode *map, QpProblems *problems);

static inline QpGridKind qp_tmx_grid_kind(const QpTmxLayout *self)
{
    return self->orientation == QP_TMX_HEXAGONAL ? QP_GRID_HEX : QP_GRID_SQUARE;
}

/* Returns a tile's cell on an unbounded grid. */
QpCell qp_tmx_cell_of(const QpTmxLayout *self, QpCell tile);

/* Extends a box of cells to include the cells of a box of tiles. */
QpBox qp_tmx_include_tiles(const QpTmxLayout *self, QpBox cells, QpBox tiles);

/*
 * Returns where a tile goes when the map is moved so that its tile 0, 0 lies on the tile `shift`.
 */
QpCell qp_tmx_shift_tile(const QpTmxLayout *self, QpCell tile, QpCell shift);

/*
 * Returns the transform from objects' coordinates to the screen, which is the map as Tiled draws
 * it.
 */
QpMatrix qp_tmx_projection(const QpTmxLayout *self);

/* In the next three, points and vectors are on the screen. */
double qp_tmx_length_in_tiles(const QpTmxLayout *self, QpPoint vector);
QpPoint qp_tmx_centre_of(const QpTmxLayout *self, QpCell tile);
QpCell qp_tmx_tile_at(const QpTmxLayout *self, QpPoint point);

/*
 * Shortens an offset, so that a point that it would move exactly to a tile's edge stays on its
 * tile.
 */
static inline QpPoint qp_tmx_shorten_slightly(QpPoint offset)
{
    return qp_point_scale(offset, 1 - 1e-6);
}

/*
 * Maps a point in a cell's art to the point in the map's tile. Both range from 0 to 1 on each axis.
 */
QpPoint qp_tmx_art_point(const QpTmxLayout *self, QpPoint point);
