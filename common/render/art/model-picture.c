#include "render/art/model-picture.h"

#include "render/art/raster.h"
#include "render/pose.h"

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

static QpRasterVertex corner_of(const QpModelVertex *vertex, const mat4s *joints, QpRgb tint)
{
    mat4s matrix = qp_pose_vertex_matrix(vertex, joints);
    vec3s normal = glms_vec3_normalize(glms_mat4_mulv3(matrix, vertex->normal, 0));
    vec3s light = light_on(normal.z < -0.5F ? glms_vec3_negate(normal) : normal);
    QpRasterVertex corner = qp_raster_vertex(vertex, light, tint);

    corner.position = glms_mat4_mulv3(matrix, vertex->position, 1);
    return corner;
}

static mat4s camera_of(QpModelView view)
{
    return glms_rotate_y(glms_rotate_x(glms_mat4_identity(), glm_rad(view.pitch)),
                         glm_rad(view.yaw));
}

static QpRasterVertex *corners_of(const QpModel3d *model, QpModelView view)
{
    mat4s camera = camera_of(view);
    mat4s joints[QP_MAX_JOINTS];
    QpRasterVertex *corners = g_new0(QpRasterVertex, model->vertices->len);

    qp_pose_joints(model, qp_model_3d_clip(model, view.motion), view.time, joints);
    for (guint i = 0; i < model->joints->len; i++)
        joints[i] = glms_mat4_mul(camera, joints[i]);
    for (guint i = 0; i < model->vertices->len; i++)
        corners[i] =
            corner_of(&g_array_index(model->vertices, QpModelVertex, i), joints, view.tint);
    return corners;
}

/* Returns the window around the corners that are within some distance of the middle line. */
static Window window_around(const QpRasterVertex *corners, guint count, float reach)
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
    float radius = MAX(MAX(reach.x, reach.z) * 1.15F, 0.75F);
    float top = MAX(bounds.max.y * 1.12F, 1.3F) * cosf(glm_rad(pitch));

    return (Window){{{0, top / 2}}, {{2 * radius, top + 2 * radius * sinf(glm_rad(pitch))}}};
}

static Window choose_window(const QpModel3d *model, QpModelView view, const QpRasterVertex *corners)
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

static vec3s in_raster(const QpRaster *raster, Window window, float scale, vec3s point)
{
    return qp_vec3((float)raster->width / 2 + (point.x - window.centre.x) * scale,
                   (float)raster->height / 2 - (point.y - window.centre.y) * scale, point.z);
}

/* The cell that the model stands on gives a sense of its size. */
static void add_cell(QpRaster *raster, QpModelView view, Window window, float scale)
{
    QpRasterVertex corners[4];

    for (int i = 0; i < 4; i++) {
        vec3s point = glms_mat4_mulv3(camera_of(view), qp_layout_corner(QP_GRID_SQUARE, 3 - i), 1);
        point.z -= 0.02F;
        corners[i] =
            (QpRasterVertex){in_raster(raster, window, scale, point), {{150, 160, 176, 255}}};
    }
    qp_raster_add_triangle(raster, corners);
    corners[1] = corners[0];
    qp_raster_add_triangle(raster, corners + 1);
}

static void rasterise(const QpModel3d *model, QpModelView view, QpRaster *raster)
{
    g_autofree QpRasterVertex *corners = corners_of(model, view);
    Window window = choose_window(model, view, corners);
    int outline = CLAMP(MIN(raster->width, raster->height) / 130, 1, 3);
    float margin = 2 * (float)(outline + 1);
    float scale = MIN(((float)raster->width - margin) / MAX(window.size.x, 0.001F),
                      ((float)raster->height - margin) / MAX(window.size.y, 0.001F));

    for (guint i = 0; i < model->vertices->len; i++)
        corners[i].position = in_raster(raster, window, scale, corners[i].position);
    if (view.framing == QP_FRAMING_TURNTABLE)
        add_cell(raster, view, window, scale);
    qp_raster_add_model(raster, model, corners);
    qp_raster_outline(raster, outline);
}

void qp_model_paint(const QpModel3d *model, QpModelView view, cairo_t *cr, cairo_rectangle_t area)
{
    QpRaster raster;

    if (qp_raster_init(&raster, cr, area)) {
        rasterise(model, view, &raster);
        qp_raster_finish(&raster, cr, area);
    }
}
