#include "formats/tiled/walls.h"

#include "formats/tiled/properties.h"
#include "formats/tiled/sprite.h"

/*
 * Returns the layout of a tile's collision shapes. With an isometric grid, they lie on that grid at
 * the bottom of the image.
 */
static QpTmxLayout layout_of_shapes(QpTmxSources *sources, const QpTmxLayout *layout,
                                    QpTmxTile tile, QpMatrix *from_picture)
{
    const QpXmlNode *grid = qp_xml_node_child(tile.tileset, "grid");
    QpPoint size = qp_tmx_read_point(grid, "width", "height", qp_tmx_sources_problems(sources));
    if (g_strcmp0(qp_xml_node_get(grid, "orientation"), "isometric") != 0 || size.x < 1 ||
        size.y < 1)
        return (QpTmxLayout){QP_TMX_ORTHOGONAL, .tile_width = 1, .tile_height = 1};

    QpPoint top = {size.x / 2, qp_tmx_sprite_size(sources, layout, tile).y - size.y};
    *from_picture = qp_matrix_then(qp_matrix_translation(top), *from_picture);
    return (QpTmxLayout){QP_TMX_ISOMETRIC, .tile_width = (int)size.x, .tile_height = (int)size.y};
}

/* Points and text are not obstacles. A point only marks a place, such as where a weapon is held. */
static bool is_obstacle(const QpTmxObject *shape)
{
    return shape->shape.kind != QP_TMX_SHAPE_POINT && shape->shape.kind != QP_TMX_SHAPE_TEXT &&
           qp_tmx_stated_passage(shape->item.object) != QP_TMX_PASSAGE_OPEN;
}

static GArray *tiles_under_shapes(QpTmxSources *sources, const QpTmxLayout *layout,
                                  const QpTmxItem *item, QpMatrix from_picture, gint64 *work)
{
    const QpXmlNode *node = qp_tmx_item_collision_shapes(item);
    GArray *tiles = qp_cells_new();
    if (node == NULL)
        return tiles;

    QpTmxLayout own = layout_of_shapes(sources, layout, item->tile, &from_picture);
    for (; node != NULL && *work <= QP_TMX_MAX_WORK; node = qp_xml_node_next(node)) {
        g_auto(QpTmxObject) shape = qp_tmx_object_read(sources, &own, node, from_picture);
        g_autoptr(GArray) covered = qp_tmx_shape_tiles(&shape.shape, layout, work);
        if (is_obstacle(&shape))
            g_array_append_vals(tiles, covered->data, covered->len);
    }
    return tiles;
}

/*
 * Returns whether an image occupies a single tile. Except on a square grid its height is ignored,
 * since that shows how tall the thing is.
 */
static bool stands_on_one_tile(const QpTmxLayout *layout, QpPoint size)
{
    return size.x <= layout->tile_width &&
           (size.y <= layout->tile_height || layout->orientation > QP_TMX_OBLIQUE);
}

static GArray *only(GArray *tiles, QpCell tile)
{
    return g_array_append_vals(g_array_set_size(tiles, 0), &tile, 1);
}

static bool is_small_picture(const QpTmxLayout *layout, const QpTmxObject *object)
{
    return object->gid != 0 && stands_on_one_tile(layout, object->shape.size);
}

GArray *qp_tmx_tiles_of_object(const QpTmxLayout *layout, const QpTmxObject *object, gint64 *work)
{
    if (is_small_picture(layout, object))
        return only(qp_cells_new(), qp_tmx_tile_at(layout, object->foot));
    return qp_tmx_shape_tiles(&object->shape, layout, work);
}

GArray *qp_tmx_walls_of_object(QpTmxSources *sources, const QpTmxLayout *layout,
                               const QpTmxObject *object, gint64 *work)
{
    g_autoptr(GArray) tiles =
        tiles_under_shapes(sources, layout, &object->item, object->from_picture, work);
    bool is_whole = tiles->len > 0 ? is_small_picture(layout, object)
                                   : object->shape.kind != QP_TMX_SHAPE_TEXT &&
                                         qp_tmx_item_is_wall(&object->item);

    return is_whole ? qp_tmx_tiles_of_object(layout, object, work) : g_steal_pointer(&tiles);
}

GArray *qp_tmx_walls_of_tile(QpTmxSources *sources, const QpTmxLayout *layout,
                             const QpTmxItem *item, guint32 gid, gint64 *work)
{
    QpCell own = {0, 0};
    GArray *tiles = qp_cells_new();

    if (qp_tmx_item_collision_shapes(item) != NULL) {
        QpMatrix from_picture =
            qp_matrix_then(qp_tmx_sprite_painted_matrix(sources, layout, item->tile, gid),
                           qp_matrix_translation(qp_tmx_centre_of(layout, own)));
        g_array_unref(tiles);
        tiles = tiles_under_shapes(sources, layout, item, from_picture, work);
    }
    if (tiles->len > 0 &&
        stands_on_one_tile(layout, qp_tmx_sprite_painted_size(sources, layout, item->tile)))
        return only(tiles, own);
    return qp_tmx_item_is_wall(item) ? g_array_append_val(tiles, own) : tiles;
}
