#include "formats/tiled/shape.h"

#include "base/i18n.h"

#include <math.h>

/* In pixels. It keeps rounding from deciding on which side of an edge a point lies. */
#define TOLERANCE 1e-6

typedef struct {
    const QpTmxShape *shape;
    const QpTmxLayout *layout;
    GArray *tiles;
    gint64 work;
} Search;

static QpPoint own_middle(const QpTmxShape *self)
{
    return qp_point_add(self->corner, qp_point_scale(self->size, 0.5));
}

QpPoint qp_tmx_shape_middle(const QpTmxShape *self)
{
    return qp_matrix_apply(self->to_screen, own_middle(self));
}

static bool polygon_covers(const GArray *points, QpPoint point)
{
    bool is_inside = false;

    for (guint i = 0; i < points->len; i++) {
        QpPoint a = g_array_index(points, QpPoint, i);
        QpPoint b = g_array_index(points, QpPoint, (i + 1) % points->len);
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            is_inside = !is_inside;
    }
    return is_inside;
}

/*
 * Returns whether the shape covers a point in its own coordinates. Its top and left edges count as
 * inside.
 */
static bool covers(const QpTmxShape *self, QpPoint point)
{
    point = qp_point_add(point, (QpPoint){TOLERANCE, TOLERANCE});

    QpPoint away = qp_point_subtract(point, own_middle(self));
    QpPoint half = qp_point_scale(self->size, 0.5);
    double radius = MIN(half.x, half.y);
    if (self->kind == QP_TMX_SHAPE_POLYGON)
        return polygon_covers(self->points, point);
    if (fabs(away.x) >= half.x || fabs(away.y) >= half.y)
        return false;
    if (self->kind == QP_TMX_SHAPE_ELLIPSE)
        return hypot(away.x / half.x, away.y / half.y) <= 1;
    return self->kind != QP_TMX_SHAPE_CAPSULE ||
           hypot(fdim(fabs(away.x), half.x - radius), fdim(fabs(away.y), half.y - radius)) <=
               radius;
}

static QpCell tile_under(const Search *self, QpPoint own)
{
    return qp_tmx_tile_at(self->layout, qp_matrix_apply(self->shape->to_screen, own));
}

static void add_covered_centres(Search *self)
{
    const QpTmxShape *shape = self->shape;
    QpMatrix from_screen = qp_matrix_invert(shape->to_screen);
    QpBox box = QP_EMPTY_BOX;

    for (int i = 0; i < 4; i++) {
        QpCell tile = tile_under(self, (QpPoint){shape->corner.x + (i & 1) * shape->size.x,
                                                 shape->corner.y + (i >> 1) * shape->size.y});
        box = qp_box_include(qp_box_include(box, (QpCell){tile.x - 1, tile.y - 1}),
                             (QpCell){tile.x + 1, tile.y + 1});
    }
    self->work += (gint64)MIN(qp_box_area(box), QP_TMX_MAX_WORK + 1) * (1 + shape->points->len / 8);
    for (QpCell tile = box.min; tile.y <= box.max.y && self->work <= QP_TMX_MAX_WORK; tile.y++) {
        for (tile.x = box.min.x; tile.x <= box.max.x; tile.x++) {
            if (covers(shape, qp_matrix_apply(from_screen, qp_tmx_centre_of(self->layout, tile))))
                g_array_append_val(self->tiles, tile);
        }
    }
}

/* Returns how many tiles long a vector in the shape's own coordinates is. */
static double length_in_tiles(const Search *self, QpPoint vector)
{
    QpMatrix to_screen = self->shape->to_screen;

    to_screen.origin = (QpPoint){0};
    return qp_tmx_length_in_tiles(self->layout, qp_matrix_apply(to_screen, vector));
}

static void add_line(Search *self, QpPoint from, QpPoint to)
{
    QpPoint vector = qp_point_subtract(to, from);
    gint64 count = (gint64)MIN(4 * length_in_tiles(self, vector), QP_TMX_MAX_WORK) + 1;
    QpCell last = {G_MININT, G_MININT};

    self->work += 4 * count;
    for (gint64 step = 0; step < count && self->work <= QP_TMX_MAX_WORK; step++) {
        double share = ((double)step + 0.5) / (double)count;
        QpCell tile = tile_under(self, qp_point_add(from, qp_point_scale(vector, share)));
        if (!qp_cell_equal(tile, last))
            g_array_append_val(self->tiles, tile);
        last = tile;
    }
}

/*
 * Adds the tiles under the outline. A polygon is shrunk slightly, to exclude tiles that it only
 * touches.
 */
static void add_outline(Search *self)
{
    const GArray *points = self->shape->points;
    bool is_closed = self->shape->kind == QP_TMX_SHAPE_POLYGON;
    QpPoint middle = own_middle(self->shape);
    QpPoint last = {0};

    for (guint i = 0; points->len > 0 && i < points->len + is_closed; i++) {
        QpPoint point = g_array_index(points, QpPoint, i % points->len);
        if (is_closed)
            point = qp_point_add(point, qp_point_scale(qp_point_subtract(middle, point), 1e-4));
        if (i > 0)
            add_line(self, last, point);
        last = point;
    }
}

/*
 * Adds the tiles under the shape's centre line along its longer side, stopping half a tile short of
 * each end.
 */
static void add_midline(Search *self, QpPoint side, double length)
{
    QpPoint middle = own_middle(self->shape);
    QpPoint reach = qp_point_scale(side, (length - 1) / length / 2);

    add_line(self, qp_point_subtract(middle, reach), qp_point_add(middle, reach));
}

GArray *qp_tmx_shape_tiles(const QpTmxShape *self, const QpTmxLayout *layout, gint64 *work)
{
    Search search = {self, layout, qp_cells_new(), *work};
    QpPoint across = {self->size.x, 0};
    QpPoint down = {0, self->size.y};
    double width = length_in_tiles(&search, across);
    double height = length_in_tiles(&search, down);
    bool is_long = MAX(width, height) > 1 + TOLERANCE;

    if (self->kind == QP_TMX_SHAPE_POLYLINE)
        add_outline(&search);
    else
        add_covered_centres(&search);
    if (is_long && self->kind == QP_TMX_SHAPE_POLYGON && search.tiles->len == 0)
        add_outline(&search);
    else if (is_long && self->points->len == 0 && MIN(width, height) < 1 - TOLERANCE)
        add_midline(&search, width > height ? across : down, MAX(width, height));
    if (search.tiles->len == 0)
        g_array_append_vals(search.tiles, (QpCell[]){tile_under(&search, own_middle(self))}, 1);
    *work = search.work;
    return search.tiles;
}

bool qp_tmx_check_work(gint64 work, const QpXmlNode *node, QpProblems *problems)
{
    if (work > QP_TMX_MAX_WORK)
        qp_xml_node_report(node, problems, &qp_limit_check,
                           _("the map's walls and zones pass the limit of %d cells"),
                           QP_TMX_MAX_WORK);
    return work <= QP_TMX_MAX_WORK;
}
