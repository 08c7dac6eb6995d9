#include "formats/tiled/terrain-tile.h"

#include "model/terrain-style.h"

#include <math.h>
#include <string.h>

enum {
    THIN_BORDER = 1, /* in pixels */
    WIDE_BORDER = 6,

    /* The digit on a height's tile is a pattern of square dots. */
    DIGIT_COLUMNS = 3,
    DIGIT_ROWS = 5,
    DOT_SIDE = 4, /* in pixels */

    /* Of the white around that digit, out of 255. */
    LEAST_OPACITY = 30,
    OPACITY_PER_HEIGHT = 15,
};

/* Returns the distance from a pixel to the edge of its square or hexagon. It is negative outside.
 */
static double distance_inside(const QpTmxLayout *layout, int x, int y)
{
    double across = fabs(x + 0.5 - layout->tile_width / 2.0);
    double corner = (layout->tile_height - layout->hex_side) * across / layout->tile_width;
    double upward = layout->tile_height / 2.0 - fabs(y + 0.5 - layout->tile_height / 2.0);

    return MIN(layout->tile_width / 2.0 - across, upward - (layout->hex_side > 0 ? corner : 0));
}

/* Returns how much of the pixel at `position` lies in the span of `length` from `start`. */
static double overlap(int position, double start, double length)
{
    return MIN(position + 1, start + length) - MAX(position, start);
}

/*
 * Blends the average of a square of the art over an opaque pixel. A square of one pixel gives
 * bilinear interpolation, for enlarging, and a larger one gives a box filter, for shrinking.
 */
static void blend_average(guint8 *pixel, const QpRgbaImage *art, QpPoint centre, double side)
{
    QpPoint start = {centre.x - side / 2, centre.y - side / 2};
    double change[3] = {0};

    for (int y = (int)floor(start.y); y < start.y + side; y++) {
        for (int x = (int)floor(start.x); x < start.x + side; x++) {
            const guint8 *source =
                qp_rgba_image_pixel(art, CLAMP(x, 0, art->width - 1), CLAMP(y, 0, art->height - 1));
            double weight = overlap(x, start.x, side) * overlap(y, start.y, side) * source[3] / 255;
            for (int i = 0; i < 3; i++)
                change[i] += weight * (source[i] - pixel[i]);
        }
    }
    for (int i = 0; i < 3; i++)
        pixel[i] = (guint8)(pixel[i] + change[i] / (side * side) + 0.5);
}

/* The art is centred on the tile, and its shorter side is scaled to the tile's height. */
static void blend_art(guint8 *pixel, const QpTmxLayout *layout, const QpRgbaImage *art, int x,
                      int y)
{
    double scale = (double)MIN(art->width, art->height) / layout->tile_height;
    QpPoint centre = {art->width / 2.0 + (x + 0.5 - layout->tile_width / 2.0) * scale,
                      art->height / 2.0 + (y + 0.5 - layout->tile_height / 2.0) * scale};

    blend_average(pixel, art, centre, MAX(scale, 1));
}

void qp_tmx_draw_terrain_tile(QpRgbaImage *sheet, QpCell corner, const QpTmxLayout *layout,
                              const QpTerrain *terrain, const QpRgbaImage *art)
{
    guint32 colour = qp_terrain_colour(terrain);
    int border = terrain->passable ? THIN_BORDER : WIDE_BORDER;

    for (int y = 0; y < layout->tile_height; y++) {
        for (int x = 0; x < layout->tile_width; x++) {
            guint8 *pixel = qp_rgba_image_pixel(sheet, corner.x + x, corner.y + y);
            double distance = distance_inside(layout, x, y);
            for (int i = 0; i < 3; i++)
                pixel[i] = (guint8)(colour >> (16 - 8 * i));
            if (art != NULL)
                blend_art(pixel, layout, art, x, y);
            for (int i = 0; i < 3 && distance < border; i++)
                pixel[i] = (guint8)(pixel[i] * 3 / 4);
            pixel[3] = distance >= 0 ? 255 : 0;
        }
    }
}

/* Returns whether a digit from 1 to 9 covers a dot of its pattern. The dot may be outside that. */
static bool digit_covers(int digit, int column, int row)
{
    static const char *const rows[DIGIT_ROWS] = {
        ".#. ### ### #.# ### ### ### ### ###", "##. ..# ..# #.# #.. #.. ..# #.# #.#",
        ".#. ### ### ### ### ### ..# ### ###", ".#. #.. ..# ..# ..# #.# ..# #.# ..#",
        "### ### ### ..# ### ### ..# ### ###",
    };

    return column >= 0 && column < DIGIT_COLUMNS && row >= 0 && row < DIGIT_ROWS &&
           rows[row][(digit - 1) * (DIGIT_COLUMNS + 1) + column] == '#';
}

void qp_tmx_draw_height_tile(QpRgbaImage *sheet, QpCell corner, const QpTmxLayout *layout,
                             int height)
{
    for (int y = 0; y < layout->tile_height; y++) {
        for (int x = 0; x < layout->tile_width; x++) {
            guint8 *pixel = qp_rgba_image_pixel(sheet, corner.x + x, corner.y + y);
            double column = (x - layout->tile_width / 2.0) / DOT_SIDE + DIGIT_COLUMNS / 2.0;
            double row = (y - layout->tile_height / 2.0) / DOT_SIDE + DIGIT_ROWS / 2.0;
            bool is_digit = digit_covers(height, (int)floor(column), (int)floor(row));
            int opacity = is_digit ? 255 : LEAST_OPACITY + height * OPACITY_PER_HEIGHT;
            memset(pixel, is_digit ? 0 : 255, 3);
            pixel[3] = distance_inside(layout, x, y) >= 0 ? (guint8)opacity : 0;
        }
    }
}
