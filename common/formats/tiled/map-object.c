#include "formats/tiled/map-object.h"

#include "base/i18n.h"
#include "base/text.h"
#include "formats/tiled/sprite.h"

#include <math.h>
#include <string.h>

static const QpXmlNode *holder_of(const QpTmxObject *self, const char *attribute)
{
    const char *own = qp_xml_node_get(self->item.object, attribute);
    return own != NULL && *own != '\0' ? self->item.object : self->item.template;
}

const char *qp_tmx_object_name(const QpTmxObject *self)
{
    return qp_xml_node_get(holder_of(self, "name"), "name");
}

static void read_points(QpTmxShape *self, const QpXmlNode *polygon, QpProblems *problems)
{
    const char *text = qp_xml_node_get(polygon, "points");
    QpPoint least = {0};
    QpPoint most = {0};

    for (char *end = NULL; text != NULL && text[strspn(text, " \n\t")] != '\0'; text = end) {
        QpPoint point = {g_ascii_strtod(text, &end), NAN};
        if (end > text && *end == ',')
            point.y = g_ascii_strtod(end + 1, &end);
        if (!(fabs(point.x) <= QP_TMX_MAX_COORDINATE && fabs(point.y) <= QP_TMX_MAX_COORDINATE)) {
            qp_xml_node_report(polygon, problems, &qp_bad_value_check,
                               _("the points of <%s> are not pairs such as \"0,0 32,16\""),
                               polygon->name);
            return;
        }
        least = self->points->len == 0 ? point
                                       : (QpPoint){MIN(least.x, point.x), MIN(least.y, point.y)};
        most =
            self->points->len == 0 ? point : (QpPoint){MAX(most.x, point.x), MAX(most.y, point.y)};
        g_array_append_val(self->points, point);
    }
    self->corner = least;
    self->size = (QpPoint){most.x - least.x, most.y - least.y};
}

/* Returns false if the node names no shape. */
static bool read_shape(QpTmxShape *self, const QpXmlNode *node, QpProblems *problems)
{
    static const char *const kinds[] = {"rectangle", "ellipse", "capsule", "polygon",
                                        "polyline",  "point",   "text",    NULL};

    for (node = node != NULL ? node->first : NULL; node != NULL; node = node->next) {
        int kind = qp_text_find_keyword(kinds, node->name);
        if (kind < 0)
            continue;
        self->kind = (QpTmxShapeKind)kind;
        if (kind == QP_TMX_SHAPE_POINT)
            self->size = (QpPoint){0};
        if (kind == QP_TMX_SHAPE_POLYGON || kind == QP_TMX_SHAPE_POLYLINE)
            read_points(self, node, problems);
        return true;
    }
    return false;
}

/* An instance of a template has a size of its own only if it gives both sides. */
static QpPoint read_size(const QpTmxItem *item, QpProblems *problems)
{
    QpPoint own = qp_tmx_read_point(item->object, "width", "height", problems);

    return item->template != NULL && (own.x <= 0 || own.y <= 0)
               ? qp_tmx_read_point(item->template, "width", "height", problems)
               : own;
}

/*
 * Returns the top left corner of a tile object, relative to the anchor that its tileset names. The
 * default anchor is the bottom left, or the bottom centre on an isometric map.
 */
static QpPoint corner_of_picture(const QpTmxLayout *layout, QpTmxTile tile, QpPoint size)
{
    const char *anchor = qp_xml_node_get(tile.tileset, "objectalignment");

    if (anchor == NULL || g_str_equal(anchor, "unspecified"))
        anchor = layout->orientation == QP_TMX_ISOMETRIC ? "bottom" : "bottomleft";
    return (QpPoint){
        -size.x * (1 + (strstr(anchor, "right") != NULL) - (strstr(anchor, "left") != NULL)) / 2,
        -size.y * (1 + (strstr(anchor, "bottom") != NULL) - (strstr(anchor, "top") != NULL)) / 2};
}

static void place_picture(QpTmxObject *self, QpTmxSources *sources, const QpTmxLayout *layout)
{
    QpTmxShape *shape = &self->shape;
    QpTmxTile tile = self->item.tile;
    QpPoint natural = qp_tmx_sprite_size(sources, layout, tile);
    QpPoint size = {shape->size.x != 0 ? shape->size.x : natural.x,
                    shape->size.y != 0 ? shape->size.y : natural.y};
    QpPoint corner = corner_of_picture(layout, tile, size);
    QpPoint offset = qp_tmx_sprite_offset(sources, layout, tile, size);
    QpPoint foot = {size.x / 2, size.y - MIN(size.y, layout->tile_height) / 2};

    shape->size = size;
    shape->corner = qp_point_add(corner, offset);
    self->from_picture =
        qp_matrix_then(qp_tmx_sprite_matrix(sources, layout, tile, self->gid, size),
                       qp_matrix_then(qp_matrix_translation(corner), shape->to_screen));
    self->foot = qp_matrix_apply(shape->to_screen, qp_point_add(qp_point_add(corner, foot),
                                                                qp_tmx_shorten_slightly(offset)));
}

QpTmxObject qp_tmx_object_read(QpTmxSources *sources, const QpTmxLayout *layout,
                               const QpXmlNode *node, QpMatrix placement)
{
    QpProblems *problems = qp_tmx_sources_problems(sources);
    const QpXmlNode *file =
        qp_xml_node_get(node, "template") != NULL ? qp_tmx_open(sources, node, "template") : NULL;
    QpTmxObject self = {{node, qp_xml_node_child(file, "object"), .layer = node->parent}};
    QpMatrix projection = qp_tmx_projection(layout);
    QpPoint origin = qp_matrix_apply(projection, qp_tmx_read_point(node, "x", "y", problems));
    double degrees = qp_xml_node_number(holder_of(&self, "rotation"), "rotation", 0,
                                        -QP_TMX_MAX_COORDINATE, QP_TMX_MAX_COORDINATE, problems);

    self.gid =
        (guint32)qp_xml_node_number(holder_of(&self, "gid"), "gid", 0, 0, G_MAXUINT32, problems);
    self.shape = (QpTmxShape){
        .size = read_size(&self.item, problems),
        .points = g_array_new(FALSE, FALSE, sizeof(QpPoint)),
        .to_screen = qp_matrix_then(qp_matrix_rotation(degrees),
                                    qp_matrix_then(qp_matrix_translation(origin), placement))};
    if (self.gid != 0) {
        self.item.tile = qp_tmx_tile(
            sources, holder_of(&self, "gid") == node ? qp_tmx_sources_map(sources) : file,
            self.gid);
        place_picture(&self, sources, layout);
        return self;
    }

    /* Shapes are projected as the map is, and then rotated on the screen. Text is not projected. */
    if (!read_shape(&self.shape, node, problems))
        read_shape(&self.shape, self.item.template, problems);
    if (self.shape.kind != QP_TMX_SHAPE_TEXT)
        self.shape.to_screen = qp_matrix_then(projection, self.shape.to_screen);
    self.foot = qp_tmx_shape_middle(&self.shape);
    return self;
}

void qp_tmx_object_clear(QpTmxObject *self)
{
    g_array_unref(self->shape.points);
}
