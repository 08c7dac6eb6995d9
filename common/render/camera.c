#include "render/camera.h"

/*
 * A narrow field of view keeps far cells readable. The lowest pitch keeps the horizon out of view.
 */
static const float field_of_view = 0.48F;
static const float lowest_pitch = 0.35F;
static const float nearest = 3;
static const float farthest = 40000;

/* Fitting leaves this much room around the cells, for the rim and for what stands at the edge. */
static const vec3s fit_below = {{0.25F, 0.4F, 0.25F}};
static const vec3s fit_above = {{0.25F, 0.8F, 0.25F}};
static const float fit_margin = 14;
static const float fit_largest_cell = 150;

QpProjection qp_camera_projection(const QpCamera *self)
{
    vec3s ahead = qp_vec3(-sinf(self->yaw), 0, -cosf(self->yaw));
    QpProjection projection = {
        .right = qp_vec3(-ahead.z, 0, ahead.x),
        .forward = qp_vec3_along(qp_vec3(0, -sinf(self->pitch), 0), ahead, cosf(self->pitch)),
        .viewport = {{MAX(self->viewport.x, 1), MAX(self->viewport.y, 1)}},
        .near = self->distance / 8,
    };
    projection.up = glms_vec3_cross(projection.right, projection.forward);
    projection.eye = qp_vec3_along(self->target, projection.forward, -self->distance);
    projection.focal_length = projection.viewport.y / 2 / tanf(field_of_view / 2);
    projection.matrix =
        glms_mat4_mul(glms_perspective(field_of_view, projection.viewport.x / projection.viewport.y,
                                       projection.near, self->distance * 8),
                      glms_look(projection.eye, projection.forward, projection.up));
    return projection;
}

QpRay qp_projection_ray(const QpProjection *self, vec2s point)
{
    float across = (point.x - self->viewport.x / 2) / self->focal_length;
    float upward = (self->viewport.y / 2 - point.y) / self->focal_length;
    return (QpRay){self->eye, qp_vec3_along(qp_vec3_along(self->forward, self->right, across),
                                            self->up, upward)};
}

float qp_projection_depth(const QpProjection *self, vec3s point)
{
    return glms_vec3_dot(glms_vec3_sub(point, self->eye), self->forward);
}

float qp_projection_scale_at(const QpProjection *self, vec3s point)
{
    float depth = qp_projection_depth(self, point);
    return depth > self->near ? self->focal_length / depth : 0;
}

vec2s qp_projection_to_screen(const QpProjection *self, vec3s point)
{
    vec3s offset = glms_vec3_sub(point, self->eye);
    float scale = self->focal_length / MAX(qp_projection_depth(self, point), 0.01F);
    return (vec2s){{self->viewport.x / 2 + glms_vec3_dot(offset, self->right) * scale,
                    self->viewport.y / 2 - glms_vec3_dot(offset, self->up) * scale}};
}

float qp_camera_cell_size(const QpCamera *self)
{
    return qp_camera_projection(self).focal_length / self->distance;
}

vec3s qp_ray_at_height(QpRay ray, float height)
{
    /* A drag that leaves the viewport can point at the horizon, so the ray is forced downward. */
    float descent = MIN(ray.direction.y, -0.05F);
    vec3s point = qp_vec3_along(ray.origin, ray.direction, (height - ray.origin.y) / descent);
    point.y = height;
    return point;
}

static vec3s ground_under(const QpCamera *self, vec2s point)
{
    QpProjection projection = qp_camera_projection(self);
    return qp_ray_at_height(qp_projection_ray(&projection, point), 0);
}

void qp_camera_orbit(QpCamera *self, float yaw, float pitch)
{
    self->yaw = remainderf(self->yaw + yaw, 2 * GLM_PIf);
    self->pitch = glm_clamp(self->pitch + pitch, lowest_pitch, QP_PITCH_TOP_DOWN);
}

void qp_camera_pan(QpCamera *self, vec2s from, vec2s to)
{
    vec3s slide = glms_vec3_sub(ground_under(self, from), ground_under(self, to));
    self->target = glms_vec3_add(self->target, slide);
}

void qp_camera_zoom(QpCamera *self, vec2s point, float factor)
{
    vec3s anchor = ground_under(self, point);
    self->distance = glm_clamp(self->distance / factor, nearest, farthest);
    self->target = glms_vec3_add(self->target, glms_vec3_sub(anchor, ground_under(self, point)));
}

void qp_camera_clamp_to_grid(QpCamera *self, QpGrid grid)
{
    QpBounds bounds = qp_layout_bounds(grid.kind, qp_grid_box(grid));
    float slack = 1 + self->distance / 8;
    self->target.x = glm_clamp(self->target.x, bounds.min.x - slack, bounds.max.x + slack);
    self->target.z = glm_clamp(self->target.z, bounds.min.z - slack, bounds.max.z + slack);
}

void qp_projection_cover(const QpProjection *self, QpBounds bounds, vec2s *min, vec2s *max)
{
    *min = (vec2s){{G_MAXFLOAT, G_MAXFLOAT}};
    *max = glms_vec2_negate(*min);

    for (int corner = 0; corner < 8; corner++) {
        vec2s point =
            qp_projection_to_screen(self, qp_vec3(corner & 1 ? bounds.max.x : bounds.min.x,
                                                  corner & 2 ? bounds.max.y : bounds.min.y,
                                                  corner & 4 ? bounds.max.z : bounds.min.z));
        *min = glms_vec2_minv(*min, point);
        *max = glms_vec2_maxv(*max, point);
    }
}

void qp_camera_fit(QpCamera *self, QpGrid grid, QpInsets insets)
{
    qp_camera_fit_cells(self, grid.kind, qp_grid_box(grid), insets);
}

void qp_camera_fit_cells(QpCamera *self, QpGridKind kind, QpBox cells, QpInsets insets)
{
    QpBounds bounds = qp_layout_bounds(kind, cells);
    self->target = glms_vec3_center(bounds.min, bounds.max);
    bounds = (QpBounds){glms_vec3_sub(bounds.min, fit_below), glms_vec3_add(bounds.max, fit_above)};
    bounds.max.y += self->highest_ground + self->headroom;
    self->distance = 3 * glms_vec3_distance(bounds.min, bounds.max);

    vec2s room = {{MAX(self->viewport.x - insets.left - insets.right - 2 * fit_margin, 1),
                   MAX(self->viewport.y - insets.top - insets.bottom - 2 * fit_margin, 1)}};
    vec2s middle = {{(self->viewport.x + insets.left - insets.right) / 2,
                     (self->viewport.y + insets.top - insets.bottom) / 2}};
    float closest = MAX(qp_camera_projection(self).focal_length / fit_largest_cell, nearest);

    /* Perspective makes size and position depend on each other, so both are found by iteration. */
    for (int round = 0; round < 24; round++) {
        vec2s min;
        vec2s max;
        QpProjection projection = qp_camera_projection(self);
        qp_projection_cover(&projection, bounds, &min, &max);
        qp_camera_pan(self, glms_vec2_lerp(min, max, 0.5F), middle);
        float excess = MAX((max.x - min.x) / room.x, (max.y - min.y) / room.y);
        self->distance = glm_clamp(self->distance * sqrtf(excess), closest, farthest);
    }
}
