#include "render/art/raster.h"

#include "render/layout.h"
#include "render/model-file.h"

enum {
    MAX_SIDE = 1400,           /* in samples */
    MAX_SIDE_FOR_FINEST = 140, /* Up to this many pixels, each has 3 by 3 samples. */
};

static const guint32 outline_argb = 0xff1c1a28;

typedef struct {
    const QpImagePixels *pixels; /* or NULL */
    const QpModelTexture *texture;
    float alpha_cutoff;
} Material;

bool qp_raster_init(QpRaster *self, cairo_t *cr, cairo_rectangle_t area)
{
    double side = MAX(area.width, area.height);
    double pixels_x = side;
    double pixels_y = 0;

    cairo_user_to_device_distance(cr, &pixels_x, &pixels_y);
    double pixels = ceil(hypot(pixels_x, pixels_y));
    double density = MIN(pixels * (pixels <= MAX_SIDE_FOR_FINEST ? 3 : 2), MAX_SIDE) / side;
    if (!(MIN(area.width, area.height) * density >= 1))
        return false;

    *self = (QpRaster){(int)lround(area.width * density), (int)lround(area.height * density)};
    self->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, self->width, self->height);
    self->argb = (guint32 *)cairo_image_surface_get_data(self->surface);
    if (self->argb == NULL) {
        cairo_surface_destroy(self->surface);
        return false;
    }
    self->depths = g_malloc0_n((gsize)self->width * (gsize)self->height, sizeof(float));
    return true;
}

QpRasterVertex qp_raster_vertex(const QpModelVertex *vertex, vec3s light, QpRgb tint)
{
    QpRasterVertex lit = {.uv = vertex->uv};

    for (int i = 0; i < 3; i++)
        lit.colour.raw[i] =
            (float)vertex->colour[i] * glm_lerp(light.raw[i], 1, (float)vertex->glow / 255) *
            glm_lerp(1, (float)qp_rgb_channel(tint, i) / 255, (float)vertex->side_tint / 255);
    lit.colour.w = vertex->colour[3];
    return lit;
}

static int texel_index(float coordinate, int size, bool is_clamped)
{
    float within = is_clamped ? glm_clamp_zo(coordinate) : coordinate - floorf(coordinate);
    return within >= 0 ? MIN((int)(within * (float)size), size - 1) : 0;
}

/* Multiplies a colour by the nearest texel. There are several samples a pixel to smooth it. */
static vec4s textured(vec4s colour, Material material, vec2s uv)
{
    const QpImagePixels *pixels = material.pixels;
    bool is_clamped = material.texture->is_clamped;
    guint32 texel = pixels->argb[texel_index(uv.y, pixels->height, is_clamped) * pixels->width +
                                 texel_index(uv.x, pixels->width, is_clamped)];
    float alpha = (float)(texel >> 24);

    for (int i = 0; i < 3; i++)
        colour.raw[i] *= (float)qp_rgb_channel(texel, i) / MAX(alpha, 1);
    colour.w *= alpha / 255;
    return colour;
}

static void shade_sample(QpRaster *raster, int sample, const QpRasterVertex *const corners[3],
                         vec3s weights, Material material)
{
    float depth = weights.x * corners[0]->position.z + weights.y * corners[1]->position.z +
                  weights.z * corners[2]->position.z;
    if (raster->argb[sample] != 0 && depth <= raster->depths[sample])
        return;

    vec4s colour = GLMS_VEC4_ZERO_INIT;
    vec2s uv = GLMS_VEC2_ZERO_INIT;
    for (int i = 0; i < 3; i++) {
        colour = glms_vec4_muladds(corners[i]->colour, weights.raw[i], colour);
        uv = glms_vec2_muladds(corners[i]->uv, weights.raw[i], uv);
    }
    if (material.pixels != NULL)
        colour = textured(colour, material, uv);
    if (colour.w + 0.5F < material.alpha_cutoff * 255)
        return;

    guint32 argb = 0xff;
    for (int i = 0; i < 3; i++)
        argb = argb << 8 | (guint32)MIN(colour.raw[i] + 0.5F, 255);
    raster->argb[sample] = argb;
    raster->depths[sample] = depth;
}

/* Returns twice the area of a triangle, which is positive if it is anticlockwise on the screen. */
static float signed_area(vec3s a, vec3s b, vec3s c)
{
    return (c.x - a.x) * (b.y - a.y) - (b.x - a.x) * (c.y - a.y);
}

static int clamp_to_side(float coordinate, int side)
{
    return (int)glm_clamp(coordinate, 0, (float)side);
}

static void fill_triangle(QpRaster *raster, const QpRasterVertex *const corners[3],
                          Material material, bool is_double_sided)
{
    vec3s a = corners[0]->position;
    vec3s b = corners[1]->position;
    vec3s c = corners[2]->position;
    float area = signed_area(a, b, c);
    if (!isnormal(area) || (area < 0 && !is_double_sided))
        return;

    vec3s low = glms_vec3_minv(a, glms_vec3_minv(b, c));
    vec3s high = glms_vec3_maxv(a, glms_vec3_maxv(b, c));
    int right = clamp_to_side(high.x + 1, raster->width);
    int bottom = clamp_to_side(high.y + 1, raster->height);

    for (int y = clamp_to_side(low.y, raster->height); y < bottom; y++) {
        for (int x = clamp_to_side(low.x, raster->width); x < right; x++) {
            vec3s point = qp_vec3((float)x + 0.5F, (float)y + 0.5F, 0);
            vec3s weights =
                glms_vec3_scale(qp_vec3(signed_area(point, b, c), signed_area(point, c, a),
                                        signed_area(point, a, b)),
                                1 / area);
            if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0)
                shade_sample(raster, y * raster->width + x, corners, weights, material);
        }
    }
}

static void fill_part(QpRaster *raster, const QpModel3d *model, const QpModelPart *part,
                      const QpRasterVertex *corners)
{
    Material material = {.alpha_cutoff = part->alpha_cutoff};

    if (part->texture >= 0) {
        material.texture = &g_array_index(model->textures, QpModelTexture, part->texture);
        material.pixels = qp_image_pixels(qp_model_texture_image(model, part->texture));
    }
    for (guint i = 0; i + 3 <= part->n_indices; i += 3) {
        const guint32 *indices = &g_array_index(model->indices, guint32, part->first_index + i);
        const QpRasterVertex *triangle[] = {&corners[indices[0]], &corners[indices[1]],
                                            &corners[indices[2]]};
        fill_triangle(raster, triangle, material, part->is_double_sided);
    }
}

/* Widens the silhouette by one sample in one direction, and in its opposite. */
static void widen(QpRaster *raster, int step_x, int step_y)
{
    int step = step_y * raster->width + step_x;
    g_autofree guint32 *before =
        g_memdup2(raster->argb, (gsize)raster->width * (gsize)raster->height * sizeof *before);

    for (int y = step_y; y < raster->height - step_y; y++) {
        for (int i = y * raster->width + step_x; i < (y + 1) * raster->width - step_x; i++) {
            if (before[i] == 0 && (before[i - step] | before[i + step]) != 0)
                raster->argb[i] = outline_argb;
        }
    }
}

void qp_raster_add_triangle(QpRaster *self, const QpRasterVertex corners[3])
{
    fill_triangle(self, (const QpRasterVertex *[]){corners, corners + 1, corners + 2},
                  (Material){0}, false);
}

void qp_raster_add_model(QpRaster *self, const QpModel3d *model, const QpRasterVertex *vertices)
{
    for (guint i = 0; i < model->parts->len; i++)
        fill_part(self, model, &g_array_index(model->parts, QpModelPart, i), vertices);
}

void qp_raster_outline(QpRaster *self, int width)
{
    for (int i = 0; i < 2 * width; i++)
        widen(self, i % 2, 1 - i % 2);
}

/* Cairo averages the samples of each pixel. */
void qp_raster_finish(QpRaster *self, cairo_t *cr, cairo_rectangle_t area)
{
    cairo_surface_mark_dirty(self->surface);
    cairo_save(cr);
    cairo_translate(cr, area.x, area.y);
    cairo_scale(cr, area.width / self->width, area.height / self->height);
    cairo_set_source_surface(cr, self->surface, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(self->surface);
    g_free(self->depths);
}
