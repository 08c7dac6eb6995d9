#include "render/gl/surfaces.h"

#include "render/art/patterns.h"

enum {
    LEVELS = 10,
    PIXELS = 1 << (LEVELS - 1),
};

static void create(QpSurfaces *self)
{
    self->texture = qp_texture_new(QP_UNIT_PATTERNS, GL_TEXTURE_2D_ARRAY, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    for (int level = 0; level < LEVELS; level++) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, PIXELS >> level, PIXELS >> level,
                     QP_N_SURFACES, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    }
}

/* In place. glGenerateMipmap() would redo every layer for each one that is added. */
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

static void load(QpSurfaces *self, int surface)
{
    if (self->loaded & 1U << surface)
        return;
    self->loaded |= 1U << surface;

    cairo_surface_t *image = qp_pattern_render(surface, PIXELS);
    guint8 *pixels = cairo_image_surface_get_data(image);
    qp_pixels_to_rgba((guint32 *)pixels, (gsize)PIXELS * PIXELS);
    for (int level = 0; level < LEVELS; level++) {
        int side = PIXELS >> level;
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, surface, side, side, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, pixels);
        halve(pixels, (gsize)side);
    }
    cairo_surface_destroy(image);
}

void qp_surfaces_prepare(QpSurfaces *self, const QpScene *scene)
{
    if (self->texture == 0)
        create(self);
    qp_texture_bind(QP_UNIT_PATTERNS, GL_TEXTURE_2D_ARRAY, self->texture);

    load(self, QP_SURFACE_SMOOTH);
    load(self, QP_SURFACE_CRATE);
    load(self, (int)qp_terrain_look(NULL).pattern);
    for (guint i = 0; i < scene->terrain_looks->len; i++)
        load(self, (int)g_array_index(scene->terrain_looks, QpTerrainLook, i).pattern);
}

void qp_surfaces_clear(QpSurfaces *self)
{
    glDeleteTextures(1, &self->texture);
    *self = (QpSurfaces){0};
}
