#include "formats/tiled/art.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "base/platform.h"
#include "formats/tiled/sprite.h"
#include "formats/tiled/tileset-image.h"

enum {
    SMALLEST_SIDE = 64,
    LARGEST_SIDE = 128,
};

typedef struct {
    const QpRgbaImage *sheet;
    int x, y, width, height; /* its rectangle in the sheet */
} Sprite;

static int read_length(const QpXmlNode *node, const char *attribute, int fallback, int least,
                       QpProblems *problems)
{
    return (int)qp_xml_node_number(node, attribute, fallback, least, QP_MAX_IMAGE_SIDE, problems);
}

static void cut_from_sheet(Sprite *sprite, QpTmxTile tile, QpProblems *problems)
{
    int margin = read_length(tile.tileset, "margin", 0, 0, problems);
    int spacing = read_length(tile.tileset, "spacing", 0, 0, problems);

    sprite->width = read_length(tile.tileset, "tilewidth", 32, 1, problems);
    sprite->height = read_length(tile.tileset, "tileheight", 32, 1, problems);

    guint32 columns =
        (guint32)MAX((sprite->sheet->width - margin + spacing) / (sprite->width + spacing), 1);
    sprite->x = margin + (int)(tile.number % columns) * (sprite->width + spacing);
    sprite->y =
        margin + (int)MIN(tile.number / columns, QP_MAX_IMAGE_SIDE) * (sprite->height + spacing);
}

static bool find_sprite(QpTmxSources *sources, QpTmxTile tile, Sprite *sprite)
{
    QpProblems *problems = qp_tmx_sources_problems(sources);
    const QpXmlNode *own = qp_xml_node_child(tile.tile, "image");
    const QpXmlNode *image = own != NULL ? own : qp_xml_node_child(tile.tileset, "image");

    *sprite = (Sprite){image != NULL ? qp_tmx_image(sources, image) : NULL};
    if (image == NULL)
        qp_tmx_warn_left_out(sources, qp_tmx_sources_map(sources),
                             _("tiles that no tileset has an image for are left without art"));
    if (sprite->sheet == NULL)
        return false;
    if (own != NULL)
        *sprite = (Sprite){sprite->sheet, read_length(tile.tile, "x", 0, 0, problems),
                           read_length(tile.tile, "y", 0, 0, problems),
                           read_length(tile.tile, "width", sprite->sheet->width, 1, problems),
                           read_length(tile.tile, "height", sprite->sheet->height, 1, problems)};
    else
        cut_from_sheet(sprite, tile, problems);
    if (sprite->x + sprite->width > sprite->sheet->width ||
        sprite->y + sprite->height > sprite->sheet->height) {
        qp_tmx_warn_left_out(sources, image,
                             _("tiles beyond the end of \"%s\" are left without art"),
                             qp_xml_node_get(image, "source"));
        return false;
    }
    return true;
}

static void warn_of_lost_art(QpTmxSources *sources, const QpTmxLayout *layout, QpTmxTile tile)
{
    QpPoint size = qp_tmx_sprite_painted_size(sources, layout, tile);

    if (size.x > layout->tile_width || size.y > layout->tile_height)
        qp_tmx_warn_left_out(sources, tile.tileset,
                             _("what the tiles of \"%s\" draw outside their cell is left out"),
                             qp_tmx_name_of(tile.tileset));
    if (qp_xml_node_child(tile.tile, "animation") != NULL)
        qp_tmx_warn_left_out(sources, tile.tile, _("the animations of \"%s\" are left out"),
                             qp_tmx_name_of(tile.tileset));
}

/* Returns the pixel at a point, or NULL if that is outside the sprite. */
static const guint8 *sample(const Sprite *sprite, QpPoint at)
{
    if (!(at.x >= 0 && at.y >= 0 && at.x < sprite->width && at.y < sprite->height))
        return NULL;
    return qp_rgba_image_pixel(sprite->sheet, sprite->x + (int)at.x, sprite->y + (int)at.y);
}

/* Blends a pixel under what is already there, since a stack is drawn from the top down. */
static void put_under(guint8 *top, const guint8 *pixel, const double *tint)
{
    guint32 through = pixel[3] * (guint32)(255 * tint[3]) / 255 * (255 - top[3]) / 255;
    guint32 alpha = top[3] + through;

    for (int i = 0; i < 3 && through > 0; i++)
        top[i] =
            (guint8)(((guint32)top[i] * top[3] + (guint32)(pixel[i] * tint[i]) * through) / alpha);
    top[3] = (guint8)alpha;
}

/* Returns false if the tile has no image. */
static bool draw_tile(QpTmxSources *sources, const QpTmxLayout *layout, guint32 gid,
                      const double *tint, QpRgbaImage *picture)
{
    QpTmxTile tile = qp_tmx_tile(sources, qp_tmx_sources_map(sources), gid);
    Sprite sprite;
    if (!find_sprite(sources, tile, &sprite))
        return false;

    QpMatrix to_sprite = qp_matrix_invert(qp_tmx_sprite_painted_matrix(sources, layout, tile, gid));
    int side = picture->width;
    guint8 *out = picture->pixels;
    warn_of_lost_art(sources, layout, tile);
    for (int i = 0; i < side * side; i++, out += 4) {
        if (out[3] == 255)
            continue;

        QpCell at = {i % side, i / side};
        QpPoint share =
            qp_tmx_art_point(layout, (QpPoint){(at.x + 0.5) / side, (at.y + 0.5) / side});
        QpPoint from_centre = {(share.x - 0.5) * layout->tile_width,
                               (share.y - 0.5) * layout->tile_height};
        const guint8 *pixel = sample(&sprite, qp_matrix_apply(to_sprite, from_centre));
        if (pixel != NULL)
            put_under(out, pixel, tint);
    }
    return true;
}

GBytes *qp_tmx_draw_stack(QpTmxSources *sources, const QpTmxLayout *layout,
                          const QpTmxTileGrid *tile_grid, QpTmxStack stack)
{
    int longer = MAX(layout->tile_width, layout->tile_height);
    int side = MIN((SMALLEST_SIDE + longer - 1) / longer * longer, LARGEST_SIDE);
    g_autoptr(QpRgbaImage) picture = qp_rgba_image_new(side, side);
    bool has_art = false;

    for (int depth = 0; stack.gid != 0 && depth < QP_TMX_MAX_STACK_DEPTH; depth++) {
        const QpTmxLayer *layer = &g_array_index(tile_grid->layers, QpTmxLayer, stack.layer);
        has_art |= draw_tile(sources, layout, stack.gid, layer->tint, picture);
        stack = g_array_index(tile_grid->stacks, QpTmxStack, stack.below);
    }
    return has_art ? qp_platform()->encode_png(picture, NULL, NULL) : NULL;
}

char *qp_tmx_tile_checksum(QpTmxSources *sources, QpTmxTile tile)
{
    Sprite sprite;
    if (!find_sprite(sources, tile, &sprite))
        return NULL;

    g_autoptr(QpRgbaImage) pixels =
        qp_rgba_image_crop(sprite.sheet, sprite.x, sprite.y, sprite.width, sprite.height);
    return qp_tmx_pixel_checksum(pixels);
}
