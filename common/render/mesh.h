/* Builds triangle meshes. The light never moves, so lighting is baked into the vertex colours. */
#pragma once

#include "render/camera.h"
#include "render/surface.h"

typedef struct {
    vec3s position;
    vec3s texel;      /* two coordinates and a layer */
    guint8 colour[4]; /* premultiplied RGBA */
} QpVertex;

typedef struct {
    QpRgb colour;
    int surface; /* see surface.h */
} QpMaterial;

/* Returns an empty GArray of QpVertex. Each three form a triangle, anticlockwise from outside. */
GArray *qp_mesh_new(void);

QpVertex qp_vertex(vec3s position, vec3s texel, QpRgb colour, float alpha);
void qp_mesh_add_quad(GArray *mesh, const QpVertex corners[4]);

/*
 * Adds a flat, convex polygon. If `texels` is NULL, the texture is projected along the nearest
 * axis.
 */
void qp_mesh_add_polygon(GArray *mesh, const vec3s *points, const vec2s *texels, int count,
                         QpMaterial material);

/* These add the wall between two rings, and the cap on one. Rings run clockwise from above. */
void qp_mesh_add_band(GArray *mesh, const vec3s *lower, const vec3s *upper, int count,
                      QpMaterial material);
void qp_mesh_add_cap(GArray *mesh, const vec3s *ring, int count, QpMaterial material);

/* Returns a vertex of a shadow. `darkness` is from 0 for none to 1 for opaque. */
QpVertex qp_shadow_vertex(vec3s position, float darkness);

/* Adds the soft shadow of something whose footprint is `ring`. */
void qp_mesh_add_shadow(GArray *mesh, const vec3s *ring, int count, float darkness);

/* Makes the vertices from `first` on translucent. */
void qp_mesh_fade(GArray *mesh, guint first, float opacity);

/* Returns the depth at which a ray first meets the mesh, or G_MAXFLOAT if it misses. */
float qp_mesh_intersect(const GArray *mesh, QpRay ray);
