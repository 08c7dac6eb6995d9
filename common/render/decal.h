/* Decals are unlit, translucent shapes: soft shadows, rings, foam, glows and particles. */
#pragma once

#include "render/camera.h"
#include "render/look.h"

/* A shape within the square from -1 to 1. */
typedef struct {
    float squareness; /* from 0 for a circle to 1 for a square */
    float softness;   /* how far in from its edge it fades */
    float hole;       /* the radius of a hole in the middle, or 0 */
} QpDecalShape;

#define QP_DECAL_CIRCLE ((QpDecalShape){0, 0, 0})
#define QP_DECAL_SQUARE ((QpDecalShape){1, 0, 0})
#define QP_DECAL_GLOW ((QpDecalShape){0, 1, 0})

/* A motion to and fro, which the shader adds so that the mesh need not change. */
typedef struct {
    vec2s reach;  /* east and south */
    float phase;  /* in radians */
    float fading; /* the share of its opacity that it loses at one end */
} QpDecalWave;

typedef struct {
    QpDecalShape shape;
    QpRgb colour;
    float opacity;
    bool is_light; /* It adds its colour to what is behind it. */
    QpDecalWave wave;
} QpDecalStyle;

typedef struct {
    vec3s position;
    vec2s in_shape;
    QpDecalShape shape;
    QpDecalWave wave;
    guint8 colour[4]; /* premultiplied */
} QpDecalVertex;

/* Returns an empty GArray of QpDecalVertex. Each three form a triangle, seen from both sides. */
GArray *qp_decals_new(void);

QpDecalVertex qp_decal_vertex(vec3s position, vec2s in_shape, QpDecalStyle style);
void qp_decals_add_quad(GArray *decals, const QpDecalVertex corners[4]);

/* Adds a shape whose axes reach from its centre to its edge. */
void qp_decals_add(GArray *decals, vec3s centre, vec3s across, vec3s along, QpDecalStyle style);

/* These add a shape that lies level, and one that faces the camera. */
void qp_decals_add_level(GArray *decals, vec3s centre, float radius, QpDecalStyle style);
void qp_decals_add_facing(GArray *decals, const QpProjection *projection, vec3s centre,
                          float radius, QpDecalStyle style);

/* Adds a strip that is strongest along one line and ends at another. Only its far line waves. */
void qp_decals_add_strip(GArray *decals, const vec3s near[2], const vec3s far[2],
                         QpDecalStyle style);
