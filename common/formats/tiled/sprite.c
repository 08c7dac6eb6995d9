#include "formats/tiled/sprite.h"

static double read_side(QpTmxSources *sources, const QpXmlNode *node, const char *attribute,
                        double fallback)
{
    double side = qp_xml_node_number(node, attribute, 0, 0, QP_TMX_MAX_COORDINATE,
                                     qp_tmx_sources_problems(sources));
    return side >= 1 ? side : fallback;
}

static QpPoint read_size(QpTmxSources *sources, const QpXmlNode *node, QpPoint fallback)
{
    return (QpPoint){read_side(sources, node, "width", fallback.x),
                     read_side(sources, node, "height", fallback.y)};
}

QpPoint qp_tmx_sprite_size(QpTmxSources *sources, const QpTmxLayout *layout, QpTmxTile tile)
{
    const QpXmlNode *image = qp_xml_node_child(tile.tile, "image");
    QpPoint size = {read_side(sources, tile.tileset, "tilewidth", layout->tile_width),
                    read_side(sources, tile.tileset, "tileheight", layout->tile_height)};
    if (image == NULL)
        return size;

    const QpRgbaImage *pixels = qp_tmx_image(sources, image);
    size =
        pixels != NULL ? (QpPoint){pixels->width, pixels->height} : read_size(sources, image, size);
    return read_size(sources, tile.tile, size);
}

QpPoint qp_tmx_sprite_painted_size(QpTmxSources *sources, const QpTmxLayout *layout, QpTmxTile tile)
{
    if (g_strcmp0(qp_xml_node_get(tile.tileset, "tilerendersize"), "grid") == 0)
        return (QpPoint){layout->tile_width, layout->tile_height};
    return qp_tmx_sprite_size(sources, layout, tile);
}

static QpPoint scale_to_fill(QpTmxTile tile, QpPoint own_size, QpPoint size)
{
    QpPoint scale = {size.x / own_size.x, size.y / own_size.y};

    if (g_strcmp0(qp_xml_node_get(tile.tileset, "fillmode"), "preserve-aspect-fit") == 0)
        scale.x = scale.y = MIN(scale.x, scale.y);
    return scale;
}

QpPoint qp_tmx_sprite_offset(QpTmxSources *sources, const QpTmxLayout *layout, QpTmxTile tile,
                             QpPoint size)
{
    QpPoint offset = qp_tmx_read_point(qp_xml_node_child(tile.tileset, "tileoffset"), "x", "y",
                                       qp_tmx_sources_problems(sources));
    QpPoint scale = scale_to_fill(tile, qp_tmx_sprite_size(sources, layout, tile), size);

    return (QpPoint){offset.x * scale.x, offset.y * scale.y};
}

QpMatrix qp_tmx_sprite_matrix(QpTmxSources *sources, const QpTmxLayout *layout, QpTmxTile tile,
                              guint32 gid, QpPoint size)
{
    QpPoint own_size = qp_tmx_sprite_size(sources, layout, tile);
    QpPoint scale = scale_to_fill(tile, own_size, size);
    QpPoint centre =
        qp_point_add(qp_point_scale(size, 0.5), qp_tmx_sprite_offset(sources, layout, tile, size));
    QpMatrix matrix = qp_matrix_then(qp_matrix_translation(qp_point_scale(own_size, -0.5)),
                                     qp_matrix_scaling(scale.x, scale.y));
    bool is_diagonal = (gid & QP_TMX_FLIP_DIAGONAL) != 0;
    double degrees = 0;

    if (layout->orientation == QP_TMX_HEXAGONAL) {
        degrees = 60 * is_diagonal + 120 * ((gid & QP_TMX_TURN_120) != 0);
    } else if (is_diagonal) {
        /* With its sides swapped, the picture keeps its bottom left corner. */
        matrix = qp_matrix_then(matrix, (QpMatrix){{0, 1}, {1, 0}});
        centre = qp_point_add(centre, (QpPoint){(size.y - size.x) / 2, (size.y - size.x) / 2});
    }
    matrix = qp_matrix_then(
        matrix, qp_matrix_scaling(gid & QP_TMX_FLIP_X ? -1 : 1, gid & QP_TMX_FLIP_Y ? -1 : 1));
    return qp_matrix_then(qp_matrix_then(matrix, qp_matrix_rotation(degrees)),
                          qp_matrix_translation(centre));
}

QpMatrix qp_tmx_sprite_painted_matrix(QpTmxSources *sources, const QpTmxLayout *layout,
                                      QpTmxTile tile, guint32 gid)
{
    QpPoint size = qp_tmx_sprite_painted_size(sources, layout, tile);
    QpPoint top_left = {-layout->tile_width / 2.0, layout->tile_height / 2.0 - size.y};

    return qp_matrix_then(qp_tmx_sprite_matrix(sources, layout, tile, gid, size),
                          qp_matrix_translation(top_left));
}
