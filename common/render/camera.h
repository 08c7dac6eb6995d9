/* A camera that orbits a point on the ground. Screen points are in pixels from the top left. */
#pragma once

#include "render/layout.h"

#define QP_PITCH_TOP_DOWN GLM_PI_2f
#define QP_PITCH_TABLETOP 0.95F

typedef struct {
    vec3s target;
    float yaw;   /* 0 looks north */
    float pitch; /* above the ground */
    float distance;
    vec2s viewport;
    float highest_ground; /* No cell of the board is drawn higher. */
    float headroom;       /* more height that fitting leaves, for large figures in the far rows */
} QpCamera;

typedef struct {
    vec3s origin;
    vec3s direction; /* one step along it adds 1 to the depth */
} QpRay;

/* The values that are derived from a camera, for converting between the world and the screen. */
typedef struct {
    mat4s matrix; /* world to clip space */
    vec3s eye, right, up, forward;
    vec2s viewport;
    float focal_length; /* the pixels that one unit covers at depth 1 */
    float near;
} QpProjection;

/* The sizes, in pixels, of the strips along the viewport's edges that other things cover. */
typedef struct {
    float top, bottom, left, right;
} QpInsets;

QpProjection qp_camera_projection(const QpCamera *self);

/* Returns the size of a cell at the target, in pixels. */
float qp_camera_cell_size(const QpCamera *self);

/* Moves the camera to show the whole board, without changing its angle. */
void qp_camera_fit(QpCamera *self, QpGrid grid, QpInsets insets);
void qp_camera_fit_cells(QpCamera *self, QpGridKind kind, QpBox cells, QpInsets insets);

void qp_camera_orbit(QpCamera *self, float yaw, float pitch);

/* Moves the camera so that the ground under `from` comes under `to`. */
void qp_camera_pan(QpCamera *self, vec2s from, vec2s to);

/* Magnifies by `factor`, keeping the ground under `point` where it is. */
void qp_camera_zoom(QpCamera *self, vec2s point, float factor);

/* Keeps the target over the board, so that the board cannot be lost. */
void qp_camera_clamp_to_grid(QpCamera *self, QpGrid grid);

QpRay qp_projection_ray(const QpProjection *self, vec2s point);
vec2s qp_projection_to_screen(const QpProjection *self, vec3s point);
float qp_projection_depth(const QpProjection *self, vec3s point);

/* Finds the corners of the rectangle on screen that covers a box. */
void qp_projection_cover(const QpProjection *self, QpBounds bounds, vec2s *min, vec2s *max);

/* Returns the pixels that one unit covers at a point, or 0 if the point is behind the camera. */
float qp_projection_scale_at(const QpProjection *self, vec3s point);

/* Returns the point at which a ray from the camera comes down to a height. */
vec3s qp_ray_at_height(QpRay ray, float height);
