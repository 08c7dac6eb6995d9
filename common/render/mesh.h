/* Builds meshes of flat-shaded, patterned triangles. */
#pragma once

#include "render/camera.h"
#include "render/surface.h"

typedef struct {
    vec3s position, normal;
    vec3s texel; /* two coordinates and a layer */
    guint8 colour[4];

    /* A grid line is drawn where `inset` is near 0. It runs from a cell's sides to 1 at its centre.
     */
    float inset;
    float line_darkness;
} QpVertex;

typedef struct {
    QpRgb colour;
    int surface; /* see surface.h */
} QpMaterial;

/* Returns an empty GArray of QpVertex. Each three form a triangle, anticlockwise from outside. */
GArray *qp_mesh_new(void);

/* Returns a vertex that faces up. Its colour is premultiplied by `alpha`. */
QpVertex qp_vertex(vec3s position, vec3s texel, QpRgb colour, float alpha);

/* Returns a vertex whose pattern is projected along the axis that is nearest to its normal. */
QpVertex qp_patterned_vertex(vec3s position, vec3s normal, QpMaterial material);

void qp_mesh_add_quad(GArray *mesh, const QpVertex corners[4]);

/* Adds a flat, convex polygon. */
void qp_mesh_add_polygon(GArray *mesh, const vec3s *points, int count, QpMaterial material);

/* These add the wall between two rings, and the cap on one. Rings run clockwise from above. */
void qp_mesh_add_band(GArray *mesh, const vec3s *lower, const vec3s *upper, int count,
                      QpMaterial material);
void qp_mesh_add_cap(GArray *mesh, const vec3s *ring, int count, QpMaterial material);

/* Writes a colour as premultiplied RGBA. */
void qp_rgb_premultiply(QpRgb colour, float alpha, guint8 bytes[4]);
