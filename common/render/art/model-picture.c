#include "render/art/model-picture.h"

#include "render/model-file.h"
#include "render/pose.h"

enum {
    MAX_SIDE = 1400,           /* of the raster, in samples */
    MAX_SIDE_FOR_FINEST = 140, /* Up to this many pixels, each has 3 by 3 samples. */
};

static const guint32 outline_argb = 0xff1c1a28;

/* A vertex as the camera sees it. x and y end up in samples, and z grows toward the camera. */
typedef struct {
    vec3s position;
    vec4s colour; /* lit, from 0 to 255 */
    vec2s uv;
} Corner;

typedef struct {
    int width, height;
    guint32 *argb;
    float *depths;
} Raster;

typedef struct {
    const QpImagePixels *pixels; /* or NULL */
    const QpModelTexture *texture;
    float alpha_cutoff;
} Material;

/* The part of the camera's plane that is to be shown. */
typedef struct {
    vec2s centre, size;
} Window;

QpModelView qp_model_view(QpFraming framing, QpRgb tint)
{
    return (QpModelView){framing, tint, 22, framing == QP_FRAMING_PORTRAIT ? 13 : 19};
}

/* A warm light from the upper left, over a cool one from all around. */
static vec3s light_on(vec3s normal)
{
    float key = MAX(glms_vec3_dot(normal, qp_vec3(-0.48F, 0.6F, 0.64F)), 0);
    float rim = MAX(glms_vec3_dot(normal, qp_vec3(0.9F, 0.3F, -0.3F)), 0);

    return qp_vec3_along(
        qp_vec3_along(qp_vec3(0.62F, 0.62F, 0.72F), qp_vec3(0.6F, 0.56F, 0.42F), key),
        qp_vec3(0.2F, 0.26F, 0.3F), rim);
}

static Corner corner_of(const QpModelVertex *vertex, const mat4s *joints, QpRgb tint)
{
    mat4s matrix = qp_pose_vertex_matrix(vertex, joints);
    vec3s normal = glms_vec3_normalize(glms_mat4_mulv3(matrix, vertex->normal, 0));
    vec3s light = light_on(normal.z < -0.5F ? glms_vec3_negate(normal) : normal);
    Corner corner = {glms_mat4_mulv3(matrix, vertex->position, 1), .uv = vertex->uv};

    for (int i = 0; i < 3; i++)
        corner.colour.raw[i] =
            (float)vertex->colour[i] * glm_lerp(light.raw[i], 1, (float)vertex->glow / 255) *
            glm_lerp(1, (float)qp_rgb_channel(tint, i) / 255, (float)vertex->side_tint / 255);
    corner.colour.w = vertex->colour[3];
    return corner;
}

static Corner *corners_of(const QpModel3d *model, QpModelView view)
{
    mat4s camera =
        glms_rotate_y(glms_rotate_x(glms_mat4_identity(), glm_rad(view.pitch)), glm_rad(view.yaw));
    mat4s joints[QP_MAX_JOINTS];
    Corner *corners = g_new0(Corner, model->vertices->len);

    qp_pose_joints(model, qp_model_3d_clip(model, view.motion), view.time, joints);
    for (guint i = 0; i < model->joints->len; i++)
        joints[i] = glms_mat4_mul(camera, joints[i]);
    for (guint i = 0; i < model->vertices->len; i++)
        corners[i] =
            corner_of(&g_array_index(model->vertices, QpModelVertex, i), joints, view.tint);
    return corners;
}

/* Returns the window around the corners that are within some distance of the middle line. */
static Window window_around(const Corner *corners, guint count, float reach)
{
    vec2s low = {{G_MAXFLOAT, G_MAXFLOAT}};
    vec2s high = {{-G_MAXFLOAT, -G_MAXFLOAT}};

    for (guint i = 0; i < count; i++) {
        if (fabsf(corners[i].position.x) <= reach) {
            low = glms_vec2_minv(low, glms_vec2(corners[i].position));
            high = glms_vec2_maxv(high, glms_vec2(corners[i].position));
        }
    }
    if (low.x > high.x)
        return (Window){0};
    return (Window){glms_vec2_lerp(low, high, 0.5F), glms_vec2_sub(high, low)};
}

static Window turntable_window(QpBounds bounds, float pitch)
{
    vec3s reach = glms_vec3_maxv(bounds.max, glms_vec3_negate(bounds.min));
    float radius = MAX(MAX(reach.x, reach.z) * 1.15F, 0.7F);
    float top = MAX(bounds.max.y * 1.12F, 1.3F) * cosf(glm_rad(pitch));

    return (Window){{{0, top / 2}}, {{2 * radius, top + 1.5F * radius * sinf(glm_rad(pitch))}}};
}

static Window choose_window(const QpModel3d *model, QpModelView view, const Corner *corners)
{
    Window whole = window_around(corners, model->vertices->len, G_MAXFLOAT);
    if (view.framing == QP_FRAMING_WHOLE)
        return whole;

    QpBounds bounds = qp_pose_idle_bounds(model);
    if (view.framing == QP_FRAMING_TURNTABLE)
        return turntable_window(bounds, view.pitch);

    /* Only the middle says where the head is, since a weapon may reach far above it. */
    Window middle = window_around(corners, model->vertices->len, 0.13F * bounds.max.y);
    float top = middle.centre.y + middle.size.y / 2;
    bool is_upright = bounds.min.y < 0.1F * top && bounds.max.z - bounds.min.z < 0.8F * top;
    if (!is_upright)
        return whole;
    return (Window){{{0, 0.67F * top}}, {{0.62F * top, 0.7F * top}}};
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

static void shade_sample(Raster *raster, int sample, const Corner *const corners[3], vec3s weights,
                         Material material)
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

static void fill_triangle(Raster *raster, const Corner *const corners[3], Material material,
                          bool is_double_sided)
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

static void fill_part(Raster *raster, const QpModel3d *model, const QpModelPart *part,
                      const Corner *corners)
{
    Material material = {.alpha_cutoff = part->alpha_cutoff};

    if (part->texture >= 0) {
        material.texture = &g_array_index(model->textures, QpModelTexture, part->texture);
        material.pixels = qp_image_pixels(qp_model_texture_image(model, part->texture));
    }
    for (guint i = 0; i + 3 <= part->n_indices; i += 3) {
        const guint32 *indices = &g_array_index(model->indices, guint32, part->first_index + i);
        const Corner *triangle[] = {&corners[indices[0]], &corners[indices[1]],
                                    &corners[indices[2]]};
        fill_triangle(raster, triangle, material, part->is_double_sided);
    }
}

/* Widens the silhouette by one sample in one direction, and in its opposite. */
static void widen(Raster *raster, int step_x, int step_y)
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

static void rasterise(const QpModel3d *model, QpModelView view, Raster *raster)
{
    g_autofree Corner *corners = corners_of(model, view);
    Window window = choose_window(model, view, corners);
    int outline = CLAMP(MIN(raster->width, raster->height) / 130, 1, 3);
    float margin = 2 * (float)(outline + 1);
    float scale = MIN(((float)raster->width - margin) / MAX(window.size.x, 0.001F),
                      ((float)raster->height - margin) / MAX(window.size.y, 0.001F));

    for (guint i = 0; i < model->vertices->len; i++) {
        vec3s *position = &corners[i].position;
        position->x = (float)raster->width / 2 + (position->x - window.centre.x) * scale;
        position->y = (float)raster->height / 2 - (position->y - window.centre.y) * scale;
    }
    for (guint i = 0; i < model->parts->len; i++)
        fill_part(raster, model, &g_array_index(model->parts, QpModelPart, i), corners);
    for (int i = 0; i < 2 * outline; i++)
        widen(raster, i % 2, 1 - i % 2);
}

/* The raster has more samples than the area has pixels, and Cairo averages them. */
void qp_model_paint(const QpModel3d *model, QpModelView view, cairo_t *cr, cairo_rectangle_t area)
{
    double side = MAX(area.width, area.height);
    double pixels_x = side;
    double pixels_y = 0;

    cairo_user_to_device_distance(cr, &pixels_x, &pixels_y);
    double pixels = ceil(hypot(pixels_x, pixels_y));
    double density = MIN(pixels * (pixels <= MAX_SIDE_FOR_FINEST ? 3 : 2), MAX_SIDE) / side;
    if (!(MIN(area.width, area.height) * density >= 1))
        return;

    Raster raster = {(int)lround(area.width * density), (int)lround(area.height * density)};
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, raster.width, raster.height);
    g_autofree float *depths = g_new0(float, (gsize)raster.width *(gsize)raster.height);

    raster.argb = (guint32 *)cairo_image_surface_get_data(surface);
    raster.depths = depths;
    if (raster.argb != NULL) {
        rasterise(model, view, &raster);
        cairo_surface_mark_dirty(surface);
        cairo_save(cr);
        cairo_translate(cr, area.x, area.y);
        cairo_scale(cr, area.width / raster.width, area.height / raster.height);
        cairo_set_source_surface(cr, surface, 0, 0);
        cairo_paint(cr);
        cairo_restore(cr);
    }
    cairo_surface_destroy(surface);
}
