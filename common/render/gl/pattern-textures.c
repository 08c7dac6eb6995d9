#include "render/gl/pattern-textures.h"

#include "render/art/patterns.h"

#include <stdlib.h>
#include <string.h>

enum {
    FULL_PIXELS = 512,
    LOW_RESOLUTION_PIXELS = 256, /* This is still more than a cell usually covers on screen. */
};

static void create(QpPatternTextures *self, int n_layers, int pixels)
{
    qp_pattern_textures_clear(self);
    self->n_layers = n_layers;
    self->pixels = pixels;
    self->tiles = g_array_new(FALSE, TRUE, sizeof(QpTerrainLook));
    self->texture = qp_texture_new(QP_TEXTURE_UNIT_PATTERNS, GL_TEXTURE_2D_ARRAY, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    for (int level = 0; pixels >> level > 0; level++) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, pixels >> level, pixels >> level,
                     n_layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    }
}

/*
 * Halves an image in place for the next mipmap level. glGenerateMipmap() would redo every layer
 * each time that one is added.
 */
static void halve(guint8 *pixels, gsize side)
{
    gsize stride = side * 4;
    guint8 *out = pixels;

    for (gsize y = 0; y + 1 < side; y += 2) {
        for (gsize x = 0; x + 1 < side; x += 2) {
            const guint8 *in = pixels + y * stride + x * 4;
            for (gsize i = 0; i < 4; i++)
                *out++ =
                    (guint8)((in[i] + in[i + 4] + in[i + stride] + in[i + stride + 4] + 2) / 4);
        }
    }
}

/*
 * Uploads a square image with its mipmaps, and frees it. `x` and `y` are in multiples of its size.
 */
static void upload(cairo_surface_t *image, int x, int y, int layer)
{
    int side = cairo_image_surface_get_width(image);
    guint8 *pixels = cairo_image_surface_get_data(image);

    qp_pixels_to_rgba((guint32 *)pixels, (gsize)side * (gsize)side);
    for (int level = 0; side > 0; level++, side /= 2) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, x * side, y * side, layer, side, side, 1,
                        GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        halve(pixels, (gsize)side);
    }
    cairo_surface_destroy(image);
}

static void load(QpPatternTextures *self, int surface)
{
    if ((self->loaded & 1U << surface) == 0)
        upload(qp_pattern_render(surface, self->pixels), 0, 0, surface);
    self->loaded |= 1U << surface;
}

static void load_art(QpPatternTextures *self, QpTerrainLook look)
{
    QpTerrainLook *loaded = &g_array_index(self->tiles, QpTerrainLook, look.tile);
    if (memcmp(loaded, &look, sizeof look) == 0)
        return;
    *loaded = look;

    int side = self->pixels / look.per_side;
    div_t place = div(look.tile, look.per_side);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(image);
    qp_pattern_draw_cell(look, cr, side, side);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    upload(image, place.rem, place.quot % look.per_side,
           QP_N_SURFACES + place.quot / look.per_side);
}

void qp_pattern_textures_prepare(QpPatternTextures *self, const QpScene *scene,
                                 bool is_low_resolution)
{
    int per_layer = scene->tiles_per_side * scene->tiles_per_side;
    int n_layers = QP_N_SURFACES + (scene->n_tiles + per_layer - 1) / per_layer;
    int pixels = is_low_resolution && scene->n_tiles == 0 ? LOW_RESOLUTION_PIXELS : FULL_PIXELS;

    if (n_layers > self->n_layers || pixels != self->pixels)
        create(self, n_layers, pixels);
    qp_texture_bind(QP_TEXTURE_UNIT_PATTERNS, GL_TEXTURE_2D_ARRAY, self->texture);
    g_array_set_size(self->tiles, (guint)scene->n_tiles);

    load(self, QP_SURFACE_SMOOTH);
    load(self, QP_PATTERN_ROCK); /* Cliffs use these two. */
    load(self, QP_PATTERN_WALL);
    load(self, (int)qp_terrain_look(NULL, NULL).pattern);
    for (guint i = 0; i < qp_level_count(scene->level, QP_SECTION_LEGEND); i++) {
        QpTerrainLook look = qp_scene_terrain_look(
            scene, qp_as_legend(qp_level_get(scene->level, QP_SECTION_LEGEND, i))->symbol);
        load(self, (int)look.pattern);
        if (look.art != 0)
            load_art(self, look);
    }
}

void qp_pattern_textures_clear(QpPatternTextures *self)
{
    glDeleteTextures(1, &self->texture);
    g_clear_pointer(&self->tiles, g_array_unref);
    *self = (QpPatternTextures){0};
}
