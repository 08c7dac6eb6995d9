#include "formats/tiled/art.h"

#include "base/bounds.h"
#include "base/i18n.h"
#include "formats/image-file.h"

#include <math.h>

enum {
    SMALLEST_SIDE = 64,
    LARGEST_SIDE = 128,
    DEEPEST = 16, /* What lies under so many tiles is not drawn. */
};

typedef struct {
    const GdkPixbuf *sheet;
    int x, y, width, height; /* its part of that */
    QpPoint size, offset;    /* as it is drawn, in the map's pixels */
} Sprite;

static int read_length(const QpXmlNode *node, const char *attribute, int usual, int least,
                       QpProblems *problems)
{
    return (int)qp_xml_node_number(node, attribute, usual, least, QP_MAX_IMAGE_SIDE, problems);
}

static void cut_from_sheet(Sprite *sprite, QpTmxTile tile, QpProblems *problems)
{
    int margin = read_length(tile.tileset, "margin", 0, 0, problems);
    int spacing = read_length(tile.tileset, "spacing", 0, 0, problems);

    sprite->width = read_length(tile.tileset, "tilewidth", 32, 1, problems);
    sprite->height = read_length(tile.tileset, "tileheight", 32, 1, problems);

    guint32 columns = (guint32)MAX(
        (gdk_pixbuf_get_width(sprite->sheet) - margin + spacing) / (sprite->width + spacing), 1);
    sprite->x = margin + (int)(tile.number % columns) * (sprite->width + spacing);
    sprite->y =
        margin + (int)MIN(tile.number / columns, QP_MAX_IMAGE_SIDE) * (sprite->height + spacing);
}

static bool find_sprite(QpTmxSources *sources, const QpTmxLayout *layout, guint32 gid,
                        Sprite *sprite)
{
    QpProblems *problems = qp_tmx_sources_problems(sources);
    QpTmxTile tile = qp_tmx_tile(sources, qp_tmx_sources_map(sources), gid);
    const QpXmlNode *own = qp_xml_node_child(tile.tile, "image");
    const QpXmlNode *image = own != NULL ? own : qp_xml_node_child(tile.tileset, "image");
    const QpXmlNode *offset = qp_xml_node_child(tile.tileset, "tileoffset");

    *sprite = (Sprite){image != NULL ? qp_tmx_image(sources, image) : NULL};
    if (image == NULL)
        qp_tmx_leave_out(sources, qp_tmx_sources_map(sources),
                         _("tiles that no tileset has an image for are left without art"));
    if (sprite->sheet == NULL)
        return false;
    if (own != NULL)
        *sprite = (Sprite){
            sprite->sheet, read_length(tile.tile, "x", 0, 0, problems),
            read_length(tile.tile, "y", 0, 0, problems),
            read_length(tile.tile, "width", gdk_pixbuf_get_width(sprite->sheet), 1, problems),
            read_length(tile.tile, "height", gdk_pixbuf_get_height(sprite->sheet), 1, problems)};
    else
        cut_from_sheet(sprite, tile, problems);
    if (sprite->x + sprite->width > gdk_pixbuf_get_width(sprite->sheet) ||
        sprite->y + sprite->height > gdk_pixbuf_get_height(sprite->sheet)) {
        qp_tmx_leave_out(sources, image, _("tiles beyond the end of \"%s\" are left without art"),
                         qp_xml_node_get(image, "source"));
        return false;
    }

    bool fits_grid = g_strcmp0(qp_xml_node_get(tile.tileset, "tilerendersize"), "grid") == 0;
    sprite->size = fits_grid ? (QpPoint){layout->tile_width, layout->tile_height}
                             : (QpPoint){sprite->width, sprite->height};
    sprite->offset = (QpPoint){read_length(offset, "x", 0, -QP_MAX_IMAGE_SIDE, problems),
                               read_length(offset, "y", 0, -QP_MAX_IMAGE_SIDE, problems)};
    if (sprite->size.x > layout->tile_width || sprite->size.y > layout->tile_height)
        qp_tmx_leave_out(sources, tile.tileset,
                         _("what the tiles of \"%s\" draw outside their cell is left out"),
                         qp_tmx_name_of(tile.tileset));
    if (qp_xml_node_child(tile.tile, "animation") != NULL)
        qp_tmx_leave_out(sources, tile.tile, _("the animations of \"%s\" are left out"),
                         qp_tmx_name_of(tile.tileset));
    if (qp_xml_node_child(tile.tile, "objectgroup") != NULL)
        qp_tmx_leave_out(sources, tile.tile, _("the collision shapes of \"%s\" are left out"),
                         qp_tmx_name_of(tile.tileset));
    return true;
}

/* Undoes how Tiled draws a tile: flipped, and standing on its cell's bottom left. NULL beside it.
 */
static const guint8 *sample(const Sprite *sprite, const QpTmxLayout *layout, guint32 gid,
                            QpPoint in_cell)
{
    bool is_hex = layout->orientation == QP_TMX_HEXAGONAL;
    bool swaps = !is_hex && (gid & QP_TMX_FLIP_DIAGONAL) != 0;
    QpPoint drawn = swaps ? (QpPoint){sprite->size.y, sprite->size.x} : sprite->size;
    QpPoint at = {in_cell.x * layout->tile_width - sprite->offset.x - drawn.x / 2,
                  (in_cell.y - 1) * layout->tile_height - sprite->offset.y + drawn.y / 2};

    if (is_hex && (gid & (QP_TMX_FLIP_DIAGONAL | QP_TMX_TURN_120)) != 0) {
        double angle =
            G_PI / 3 * (((gid & QP_TMX_FLIP_DIAGONAL) != 0) + 2 * ((gid & QP_TMX_TURN_120) != 0));
        at =
            (QpPoint){at.x * cos(angle) + at.y * sin(angle), at.y * cos(angle) - at.x * sin(angle)};
    }
    at = (QpPoint){gid & QP_TMX_FLIP_X ? -at.x : at.x, gid & QP_TMX_FLIP_Y ? -at.y : at.y};
    at = swaps ? (QpPoint){at.y, at.x} : at;

    double x = (at.x / sprite->size.x + 0.5) * sprite->width;
    double y = (at.y / sprite->size.y + 0.5) * sprite->height;
    if (x < 0 || y < 0 || x >= sprite->width || y >= sprite->height)
        return NULL;
    return gdk_pixbuf_read_pixels(sprite->sheet) +
           (gssize)(sprite->y + (int)y) * gdk_pixbuf_get_rowstride(sprite->sheet) +
           (gssize)(sprite->x + (int)x) * 4;
}

/* Tiles are drawn from the top down, each under what there is. */
static void put_under(guint8 *top, const guint8 *pixel, guint32 opacity)
{
    guint32 through = pixel[3] * opacity / 255 * (255 - top[3]) / 255;
    guint32 alpha = top[3] + through;

    for (int i = 0; i < 3 && through > 0; i++)
        top[i] = (guint8)(((guint32)top[i] * top[3] + pixel[i] * through) / alpha);
    top[3] = (guint8)alpha;
}

GBytes *qp_tmx_draw_stack(QpTmxSources *sources, const QpTmxLayout *layout, const GArray *stacks,
                          guint32 stack)
{
    int longer = MAX(layout->tile_width, layout->tile_height);
    int side = MIN((SMALLEST_SIDE + longer - 1) / longer * longer, LARGEST_SIDE);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, side, side);
    bool has_art = false;

    gdk_pixbuf_fill(picture, 0);
    for (int depth = 0; stack != 0 && depth < DEEPEST; depth++) {
        QpTmxStack tile = g_array_index(stacks, QpTmxStack, stack);
        guint8 *out = gdk_pixbuf_get_pixels(picture);
        Sprite sprite;
        stack = tile.below;
        if (!find_sprite(sources, layout, tile.gid, &sprite))
            continue;
        has_art = true;
        for (int i = 0; i < side * side; i++, out += 4) {
            QpCell at = {i % side, i / side};
            QpPoint point =
                qp_tmx_art_point(layout, (QpPoint){(at.x + 0.5) / side, (at.y + 0.5) / side});
            const guint8 *pixel = out[3] < 255 ? sample(&sprite, layout, tile.gid, point) : NULL;
            if (pixel != NULL)
                put_under(out, pixel, tile.opacity);
        }
    }
    return has_art ? qp_image_file_encode(picture) : NULL;
}
