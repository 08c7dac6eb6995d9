#include "formats/tiled/figure.h"

#include "base/i18n.h"

#include <math.h>
#include <string.h>

static const QpXmlNode *holder_of(const QpTmxObject *self, const char *attribute)
{
    return qp_xml_node_get(self->node, attribute) != NULL ? self->node : self->template;
}

const char *qp_tmx_object_get(const QpTmxObject *self, const char *attribute)
{
    return qp_xml_node_get(holder_of(self, attribute), attribute);
}

const char *qp_tmx_object_class(const QpTmxObject *self)
{
    const char *class = qp_tmx_class_of(self->node);

    class = class != NULL ? class : qp_tmx_class_of(self->template);
    return class != NULL ? class : qp_tmx_class_of(self->tile.tile);
}

const char *qp_tmx_object_property(const QpTmxObject *self, const char *name)
{
    const char *value = qp_tmx_property(self->node, name);

    value = value != NULL ? value : qp_tmx_property(self->template, name);
    return value != NULL ? value : qp_tmx_property(self->tile.tile, name);
}

static double read_number(const QpTmxObject *self, const char *attribute, double usual,
                          QpProblems *problems)
{
    return qp_xml_node_number(holder_of(self, attribute), attribute, usual, -QP_TMX_FARTHEST,
                              QP_TMX_FARTHEST, problems);
}

static const QpXmlNode *shape_named(const QpTmxObject *self, const char *name)
{
    const QpXmlNode *own = qp_xml_node_child(self->node, name);
    return own != NULL ? own : qp_xml_node_child(self->template, name);
}

static void read_corners(QpTmxObject *self, const QpXmlNode *polygon, QpProblems *problems)
{
    const char *text = qp_xml_node_get(polygon, "points");
    QpPoint least = {0};
    QpPoint most = {0};

    for (char *end = NULL; text != NULL && text[strspn(text, " \n\t")] != '\0'; text = end) {
        QpPoint point = {g_ascii_strtod(text, &end), NAN};
        if (end > text && *end == ',')
            point.y = g_ascii_strtod(end + 1, &end);
        if (!(fabs(point.x) <= QP_TMX_FARTHEST && fabs(point.y) <= QP_TMX_FARTHEST)) {
            qp_xml_node_report(polygon, problems, QP_CHECK_BAD_VALUE,
                               _("the points of <%s> are not pairs such as \"0,0 32,16\""),
                               polygon->name);
            return;
        }
        least = self->corners->len == 0 ? point
                                        : (QpPoint){MIN(least.x, point.x), MIN(least.y, point.y)};
        most =
            self->corners->len == 0 ? point : (QpPoint){MAX(most.x, point.x), MAX(most.y, point.y)};
        g_array_append_val(self->corners, point);
    }
    self->corner = least;
    self->size = (QpPoint){most.x - least.x, most.y - least.y};
}

/* A picture hangs from the point that its tileset names; by default its bottom left, or middle. */
static void align_picture(QpTmxObject *self)
{
    const char *anchor = qp_xml_node_get(self->tile.tileset, "objectalignment");

    if (anchor == NULL || g_str_equal(anchor, "unspecified"))
        anchor = self->layout->orientation == QP_TMX_ISOMETRIC ? "bottom" : "bottomleft";
    self->corner.x = -self->size.x *
                     (1 + (strstr(anchor, "right") != NULL) - (strstr(anchor, "left") != NULL)) / 2;
    self->corner.y = -self->size.y *
                     (1 + (strstr(anchor, "bottom") != NULL) - (strstr(anchor, "top") != NULL)) / 2;
}

/* A step on the screen, in the pixels that objects are placed by. */
static QpPoint from_screen(const QpTmxLayout *layout, QpPoint step)
{
    double across = step.x * layout->tile_height / layout->tile_width;
    return layout->orientation == QP_TMX_ISOMETRIC ? (QpPoint){step.y + across, step.y - across}
                                                   : step;
}

QpTmxObject qp_tmx_object_read(QpTmxSources *sources, const QpTmxLayout *layout,
                               const QpXmlNode *node, QpPoint offset)
{
    QpProblems *problems = qp_tmx_sources_problems(sources);
    const QpXmlNode *file =
        qp_xml_node_get(node, "template") != NULL ? qp_tmx_open(sources, node, "template") : NULL;
    QpTmxObject self = {layout, node, qp_xml_node_child(file, "object"),
                        .corners = g_array_new(FALSE, FALSE, sizeof(QpPoint))};
    guint32 gid =
        (guint32)qp_xml_node_number(holder_of(&self, "gid"), "gid", 0, 0, G_MAXUINT32, problems);
    double angle = read_number(&self, "rotation", 0, problems) * G_PI / 180;
    const QpXmlNode *polygon =
        shape_named(&self, shape_named(&self, "polygon") != NULL ? "polygon" : "polyline");

    offset = from_screen(layout, offset);
    self.is_tile = gid != 0;
    self.is_line = polygon != NULL && g_str_equal(polygon->name, "polyline");
    self.is_round = shape_named(&self, "ellipse") != NULL;
    self.origin = (QpPoint){offset.x + read_number(&self, "x", 0, problems),
                            offset.y + read_number(&self, "y", 0, problems)};
    self.cosine = cos(angle);
    self.sine = sin(angle);
    self.size =
        (QpPoint){read_number(&self, "width", self.is_tile * layout->tile_width, problems),
                  read_number(&self, "height", self.is_tile * layout->tile_height, problems)};
    if (self.is_tile) {
        self.tile = qp_tmx_tile(
            sources, holder_of(&self, "gid") == node ? qp_tmx_sources_map(sources) : file, gid);
        align_picture(&self);
    } else if (polygon != NULL) {
        read_corners(&self, polygon, problems);
    }
    return self;
}

void qp_tmx_object_clear(QpTmxObject *self)
{
    g_array_unref(self->corners);
}

static QpPoint on_map(const QpTmxObject *self, QpPoint own)
{
    QpPoint step = {own.x * self->cosine - own.y * self->sine,
                    own.x * self->sine + own.y * self->cosine};

    step = self->is_tile ? from_screen(self->layout, step) : step;
    return (QpPoint){self->origin.x + step.x, self->origin.y + step.y};
}

QpPoint qp_tmx_object_foot(const QpTmxObject *self)
{
    double rise = self->is_tile ? MIN(self->size.y, self->layout->tile_height) : self->size.y;
    return on_map(self, (QpPoint){self->corner.x + self->size.x / 2,
                                  self->corner.y + self->size.y - rise / 2});
}

QpBox qp_tmx_object_tiles(const QpTmxObject *self)
{
    QpBox tiles = QP_EMPTY_BOX;

    for (int i = 0; i < 4 && !self->is_tile; i++) {
        QpPoint corner = {self->corner.x + (i & 1) * self->size.x,
                          self->corner.y + (i >> 1) * self->size.y};
        QpCell tile = qp_tmx_tile_at(self->layout, on_map(self, corner));
        tiles = qp_box_include(qp_box_include(tiles, (QpCell){tile.x - 1, tile.y - 1}),
                               (QpCell){tile.x + 1, tile.y + 1});
    }
    return tiles;
}

GArray *qp_tmx_object_trace(const QpTmxObject *self, gint64 *work, gint64 most_work)
{
    const QpPoint *corners = (const QpPoint *)self->corners->data;
    double stride = MIN(self->layout->tile_width, self->layout->tile_height) / 4.0;
    GArray *tiles = qp_cells_new();
    QpCell last = QP_NO_CELL;

    for (guint i = 1; i < self->corners->len; i++) {
        QpPoint way = {corners[i].x - corners[i - 1].x, corners[i].y - corners[i - 1].y};
        gint64 count = (gint64)(hypot(way.x, way.y) / stride) + 1;
        *work += 4 * count;
        for (gint64 step = 0; step < count && *work <= most_work; step++) {
            double share = ((double)step + 0.5) / (double)count;
            QpCell tile = qp_tmx_tile_at(self->layout,
                                         on_map(self, (QpPoint){corners[i - 1].x + share * way.x,
                                                                corners[i - 1].y + share * way.y}));
            if (!qp_cell_equal(tile, last))
                g_array_append_val(tiles, tile);
            last = tile;
        }
    }
    return tiles;
}

static bool polygon_covers(const GArray *corners, QpPoint point)
{
    bool is_inside = false;

    for (guint i = 0; i < corners->len; i++) {
        QpPoint a = g_array_index(corners, QpPoint, i);
        QpPoint b = g_array_index(corners, QpPoint, (i + 1) % corners->len);
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            is_inside = !is_inside;
    }
    return is_inside;
}

bool qp_tmx_object_covers(const QpTmxObject *self, QpPoint point)
{
    QpPoint step = {point.x - self->origin.x, point.y - self->origin.y};
    QpPoint own = {step.x * self->cosine + step.y * self->sine,
                   step.y * self->cosine - step.x * self->sine};
    if (self->corners->len > 0)
        return polygon_covers(self->corners, own);
    if (self->size.x <= 0 || self->size.y <= 0)
        return false;

    QpPoint share = {own.x / self->size.x, own.y / self->size.y};
    if (self->is_round)
        return hypot(share.x - 0.5, share.y - 0.5) <= 0.5;
    return share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1;
}
