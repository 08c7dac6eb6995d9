#include "formats/tiled/layout.h"

#include "base/i18n.h"
#include "base/limits.h"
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
        qp_xml_node_report(map, problems, &qp_bad_value_check,
                           _("%s of <map> is \"%s\", but must be one of %s"), attribute, excerpt,
                           choices);
    }
    return MAX(position, 0);
}

QpPoint qp_tmx_read_point(const QpXmlNode *node, const char *x, const char *y, QpProblems *problems)
{
    return (QpPoint){
        qp_xml_node_number(node, x, 0, -QP_TMX_MAX_COORDINATE, QP_TMX_MAX_COORDINATE, problems),
        qp_xml_node_number(node, y, 0, -QP_TMX_MAX_COORDINATE, QP_TMX_MAX_COORDINATE, problems)};
}

/* Returns whether the map was saved by Tiled 1.10.1 or later. */
static bool is_from_recent_tiled(const QpXmlNode *map)
{
    static const gint64 first[] = {1, 10, 1};
    const char *text = qp_xml_node_get(map, "tiledversion");

    for (gsize i = 0; text != NULL && i < G_N_ELEMENTS(first); i++) {
        gint64 part = 0;
        if (!qp_text_scan_integer(&text, 0, 999, &part) || part != first[i])
            return part > first[i] && part <= 999;
        text += *text == '.';
    }
    return text != NULL;
}

QpTmxLayout qp_tmx_layout_read(const QpXmlNode *map, QpProblems *problems)
{
    static const char *const orientations[] = {"orthogonal", "oblique",   "isometric",
                                               "staggered",  "hexagonal", NULL};
    QpTmxLayout self = {
        .orientation = (QpTmxOrientation)read_keyword(map, "orientation", orientations, problems),
        .width = (int)qp_xml_node_number(map, "width", 0, 0, QP_TMX_MAX_COORDINATE, problems),
        .height = (int)qp_xml_node_number(map, "height", 0, 0, QP_TMX_MAX_COORDINATE, problems),
        .tile_width = (int)qp_xml_node_number(map, "tilewidth", 32, 1, QP_MAX_IMAGE_SIDE, problems),
        .tile_height =
            (int)qp_xml_node_number(map, "tileheight", 32, 1, QP_MAX_IMAGE_SIDE, problems),
        .staggers_columns =
            read_keyword(map, "staggeraxis", (const char *[]){"y", "x", NULL}, problems) == 1,
        .shifts_even =
            read_keyword(map, "staggerindex", (const char *[]){"odd", "even", NULL}, problems) == 1,
        .is_infinite = qp_xml_node_number(map, "infinite", 0, 0, 1, problems) > 0,
        .rounds_sides_first = !is_from_recent_tiled(map),
    };

    if (self.orientation == QP_TMX_HEXAGONAL)
        self.hex_side =
            (int)qp_xml_node_number(map, "hexsidelength", 0, 0, QP_MAX_IMAGE_SIDE, problems);
    if (self.orientation == QP_TMX_OBLIQUE)
        self.skew = qp_tmx_read_point(map, "skewx", "skewy", problems);
    return self;
}

static bool is_staggered(const QpTmxLayout *self)
{
    return self->orientation >= QP_TMX_STAGGERED;
}

/*
 * Returns a tile's doubled coordinates, which count half tiles along the shifted rows or columns.
 */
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

    /*
     * Flat-topped hexes are rotated a quarter turn. After `shifts_even` is added, x and y have the
     * same parity.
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
    /*
     * On a staggered map the outermost tile may be next to a corner, so try the 2×2 tiles at each
     * corner.
     */
    for (int i = 0; i < 16 && qp_box_width(tiles) > 0 && qp_box_height(tiles) > 0; i++) {
        QpCell tile = {i & 1 ? tiles.max.x - (i >> 2 & 1) : tiles.min.x + (i >> 2 & 1),
                       i & 2 ? tiles.max.y - (i >> 3) : tiles.min.y + (i >> 3)};
        if (qp_box_contains(tiles, tile))
            cells = qp_box_include(cells, qp_tmx_cell_of(self, tile));
    }
    return cells;
}

QpCell qp_tmx_shift_tile(const QpTmxLayout *self, QpCell tile, QpCell shift)
{
    QpCell moved = {tile.x + shift.x, tile.y + shift.y};

    /* Two steps of half a tile may add up to a whole one. */
    if (is_staggered(self) && self->staggers_columns && (tile.x & shift.x & 1))
        moved.y += self->shifts_even ? -1 : 1;
    if (is_staggered(self) && !self->staggers_columns && (tile.y & shift.y & 1))
        moved.x += self->shifts_even ? -1 : 1;
    return moved;
}

QpMatrix qp_tmx_projection(const QpTmxLayout *self)
{
    /* An isometric map measures both of its axes in tile heights. */
    double slope = self->tile_width / 2.0 / self->tile_height;

    if (self->orientation == QP_TMX_ISOMETRIC)
        return (QpMatrix){{slope, 0.5}, {-slope, 0.5}};
    return (QpMatrix){{1, self->skew.y / self->tile_width}, {self->skew.x / self->tile_height, 1}};
}

/* Returns the transform from tiles to the screen, for a map that is not staggered. */
static QpMatrix tile_matrix(const QpTmxLayout *self)
{
    int width = self->orientation == QP_TMX_ISOMETRIC ? self->tile_height : self->tile_width;
    return qp_matrix_then(qp_matrix_scaling(width, self->tile_height), qp_tmx_projection(self));
}

/* The measurements, in whole pixels, by which Tiled lays out a staggered or hexagonal map. */
typedef struct {
    QpPoint size;  /* of a tile */
    QpPoint pitch; /* from one tile to the next, in the steps of doubled() */
    QpPoint slope; /* how far a slanted edge reaches */
} Metrics;

static int slope_of(const QpTmxLayout *self, int size, int side)
{
    int slope = ((self->rounds_sides_first ? size & ~1 : size) - side) / 2;
    return MAX(slope, 1 - side);
}

static Metrics metrics_of(const QpTmxLayout *self)
{
    QpCell side = {self->staggers_columns ? self->hex_side : 0,
                   self->staggers_columns ? 0 : self->hex_side};
    QpPoint slope = {slope_of(self, self->tile_width, side.x),
                     slope_of(self, self->tile_height, side.y)};
    QpPoint pitch = {slope.x + side.x, slope.y + side.y};

    return (Metrics){qp_point_add(pitch, slope), pitch, slope};
}

double qp_tmx_length_in_tiles(const QpTmxLayout *self, QpPoint vector)
{
    if (is_staggered(self))
        return hypot(vector.x / self->tile_width, vector.y / self->tile_height);
    vector = qp_matrix_apply(qp_matrix_invert(tile_matrix(self)), vector);
    return hypot(vector.x, vector.y);
}

QpPoint qp_tmx_centre_of(const QpTmxLayout *self, QpCell tile)
{
    if (!is_staggered(self))
        return qp_matrix_apply(tile_matrix(self), (QpPoint){tile.x + 0.5, tile.y + 0.5});

    QpCell at = doubled(self, tile);
    Metrics metrics = metrics_of(self);
    return (QpPoint){at.x * metrics.pitch.x + metrics.size.x / 2,
                     at.y * metrics.pitch.y + metrics.size.y / 2};
}

/* Rounds down, with a small tolerance for floating-point error. */
static int round_down(double value)
{
    return (int)floor(CLAMP(value + 1e-9, -QP_TMX_MAX_COORDINATE, QP_TMX_MAX_COORDINATE));
}

/* Returns how far a point lies outside a tile's hexagon or diamond. It is negative inside. */
static double distance_outside(const QpTmxLayout *self, const Metrics *metrics, QpPoint from_centre)
{
    QpPoint away = {fabs(from_centre.x), fabs(from_centre.y)};
    double along = self->staggers_columns ? away.y / metrics->pitch.y : away.x / metrics->pitch.x;
    double across = self->staggers_columns
                        ? (away.x + along * metrics->slope.x) / MAX(metrics->size.x / 2, 1)
                        : (away.y + along * metrics->slope.y) / MAX(metrics->size.y / 2, 1);

    return MAX(along, across) - 1;
}

QpCell qp_tmx_tile_at(const QpTmxLayout *self, QpPoint point)
{
    if (!is_staggered(self)) {
        point = qp_matrix_apply(qp_matrix_invert(tile_matrix(self)), point);
        return (QpCell){round_down(point.x), round_down(point.y)};
    }

    Metrics metrics = metrics_of(self);
    QpCell guess = {round_down(point.x / metrics.pitch.x / (self->staggers_columns ? 1 : 2)),
                    round_down(point.y / metrics.pitch.y / (self->staggers_columns ? 2 : 1))};
    QpCell nearest = guess;
    double least = INFINITY;

    for (int i = 0; i < 9; i++) {
        QpCell tile = {guess.x + i % 3 - 1, guess.y + i / 3 - 1};
        double distance = distance_outside(self, &metrics,
                                           qp_point_subtract(point, qp_tmx_centre_of(self, tile)));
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

    /* A cell's art is a square as tall as the hex, so it is wider than the hex. */
    point.x = 0.5 + (point.x - 0.5) * 2 / sqrt(3);
    return self->staggers_columns ? (QpPoint){point.y, 1 - point.x} : point;
}
