#include "formats/tiled/layout.h"

#include "base/bounds.h"
#include "base/i18n.h"
#include "base/text.h"

#include <math.h>

static int read_keyword(const QpXmlNode *map, const char *attribute, const char *const *keywords,
                        QpProblems *problems)
{
    const char *text = qp_xml_node_get(map, attribute);
    int position = text != NULL ? qp_text_find_keyword(keywords, text) : 0;

    if (position < 0) {
        g_autofree char *choices = g_strjoinv(", ", (char **)keywords);
        g_autofree char *excerpt = qp_text_excerpt(text);
        qp_xml_node_report(map, problems, QP_CHECK_BAD_VALUE,
                           _("%s of <map> is \"%s\", but must be one of %s"), attribute, excerpt,
                           choices);
    }
    return MAX(position, 0);
}

QpTmxLayout qp_tmx_layout_read(const QpXmlNode *map, QpProblems *problems)
{
    static const char *const orientations[] = {"orthogonal", "oblique",   "isometric",
                                               "staggered",  "hexagonal", NULL};
    QpTmxLayout self = {
        .orientation = (QpTmxOrientation)read_keyword(map, "orientation", orientations, problems),
        .width = (int)qp_xml_node_number(map, "width", 0, 0, QP_TMX_FARTHEST, problems),
        .height = (int)qp_xml_node_number(map, "height", 0, 0, QP_TMX_FARTHEST, problems),
        .tile_width = (int)qp_xml_node_number(map, "tilewidth", 32, 1, QP_MAX_IMAGE_SIDE, problems),
        .tile_height =
            (int)qp_xml_node_number(map, "tileheight", 32, 1, QP_MAX_IMAGE_SIDE, problems),
        .staggers_columns =
            read_keyword(map, "staggeraxis", (const char *[]){"y", "x", NULL}, problems) == 1,
        .shifts_even =
            read_keyword(map, "staggerindex", (const char *[]){"odd", "even", NULL}, problems) == 1,
        .is_infinite = qp_xml_node_number(map, "infinite", 0, 0, 1, problems) > 0,
    };

    if (self.orientation == QP_TMX_HEXAGONAL)
        self.hex_side =
            (int)qp_xml_node_number(map, "hexsidelength", 0, 0, QP_MAX_IMAGE_SIDE, problems);
    return self;
}

static bool is_staggered(const QpTmxLayout *self)
{
    return self->orientation >= QP_TMX_STAGGERED;
}

/* In half tiles along the rows or columns that are shifted, and in those rows or columns across. */
static QpCell doubled(const QpTmxLayout *self, QpCell tile)
{
    int shift = ((self->staggers_columns ? tile.x : tile.y) & 1) != self->shifts_even;
    return self->staggers_columns ? (QpCell){tile.x, 2 * tile.y + shift}
                                  : (QpCell){2 * tile.x + shift, tile.y};
}

QpCell qp_tmx_cell_of(const QpTmxLayout *self, QpCell tile)
{
    if (!is_staggered(self))
        return tile;

    /* Flat-topped hexes take a quarter turn. After the padding, x and y are both even or both odd.
     */
    QpCell at = doubled(self, tile);
    at = self->staggers_columns && self->orientation == QP_TMX_HEXAGONAL ? (QpCell){-at.y, at.x}
                                                                         : at;
    at.y += self->shifts_even;
    if (self->orientation == QP_TMX_STAGGERED)
        return (QpCell){(at.y + at.x) / 2, (at.y - at.x) / 2};
    return (QpCell){(at.x - (at.y & 1)) / 2, at.y};
}

QpBox qp_tmx_include_tiles(const QpTmxLayout *self, QpBox cells, QpBox tiles)
{
    /* With a zigzag, the farthest tile may be beside a corner. */
    for (int i = 0; i < 16 && qp_box_width(tiles) > 0 && qp_box_height(tiles) > 0; i++) {
        QpCell tile = {i & 1 ? tiles.max.x - (i >> 2 & 1) : tiles.min.x + (i >> 2 & 1),
                       i & 2 ? tiles.max.y - (i >> 3) : tiles.min.y + (i >> 3)};
        if (qp_box_contains(tiles, tile))
            cells = qp_box_include(cells, qp_tmx_cell_of(self, tile));
    }
    return cells;
}

/* From one tile to the next, in the steps of doubled(). */
static QpPoint pitch_of(const QpTmxLayout *self)
{
    return (QpPoint){(self->tile_width + (self->staggers_columns ? self->hex_side : 0)) / 2.0,
                     (self->tile_height + (self->staggers_columns ? 0 : self->hex_side)) / 2.0};
}

/* An isometric map measures both of its axes in tile heights. */
static QpPoint size_of(const QpTmxLayout *self)
{
    return (QpPoint){self->orientation == QP_TMX_ISOMETRIC ? self->tile_height : self->tile_width,
                     self->tile_height};
}

QpPoint qp_tmx_centre_of(const QpTmxLayout *self, QpCell tile)
{
    QpCell at = is_staggered(self) ? doubled(self, tile) : tile;
    QpPoint pitch = is_staggered(self) ? pitch_of(self) : size_of(self);

    return (QpPoint){at.x * pitch.x + size_of(self).x / 2, at.y * pitch.y + size_of(self).y / 2};
}

static int whole(double value)
{
    return (int)floor(CLAMP(value, -QP_TMX_FARTHEST, QP_TMX_FARTHEST));
}

QpCell qp_tmx_tile_at(const QpTmxLayout *self, QpPoint point)
{
    if (!is_staggered(self))
        return (QpCell){whole(point.x / size_of(self).x), whole(point.y / size_of(self).y)};

    /* The nearest centre, once the tiles are stretched to regular hexagons or to squares. */
    QpPoint pitch = pitch_of(self);
    double stretch = self->orientation == QP_TMX_HEXAGONAL ? sqrt(3) : 1;
    QpPoint scale = {(self->staggers_columns ? stretch : 1) / pitch.x,
                     (self->staggers_columns ? 1 : stretch) / pitch.y};
    QpCell guess = {whole(point.x / pitch.x / (self->staggers_columns ? 1 : 2)),
                    whole(point.y / pitch.y / (self->staggers_columns ? 2 : 1))};
    QpCell nearest = guess;
    double least = INFINITY;

    for (int i = 0; i < 9; i++) {
        QpCell tile = {guess.x + i % 3 - 1, guess.y + i / 3 - 1};
        QpPoint centre = qp_tmx_centre_of(self, tile);
        double distance = hypot((centre.x - point.x) * scale.x, (centre.y - point.y) * scale.y);
        nearest = distance < least ? tile : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

QpPoint qp_tmx_art_point(const QpTmxLayout *self, QpPoint point)
{
    if (self->orientation == QP_TMX_ISOMETRIC || self->orientation == QP_TMX_STAGGERED)
        return (QpPoint){(point.x - point.y + 1) / 2, (point.x + point.y) / 2};
    if (self->orientation != QP_TMX_HEXAGONAL)
        return point;

    /* Our art is a square as high as a hex, which is narrower. */
    point.x = 0.5 + (point.x - 0.5) * 2 / sqrt(3);
    return self->staggers_columns ? (QpPoint){point.y, 1 - point.x} : point;
}
