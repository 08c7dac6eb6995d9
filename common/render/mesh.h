/* Triangles, lit as they are made: the light never moves, so shaders need not know of it. */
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

/* A GArray of QpVertex, three to a triangle, anticlockwise from outside. */
GArray *qp_mesh_new(void);

QpVertex qp_vertex(vec3s position, vec3s texel, QpRgb colour, float alpha);
void qp_mesh_add_quad(GArray *mesh, const QpVertex corners[4]);

/* A flat convex polygon. Without `texels`, the surface is laid on it from the nearest axis. */
void qp_mesh_add_polygon(GArray *mesh, const vec3s *points, const vec2s *texels, int count,
                         QpMaterial material);

/* The wall between two rings, and the lid on one. Rings run clockwise from above. */
void qp_mesh_add_band(GArray *mesh, const vec3s *lower, const vec3s *upper, int count,
                      QpMaterial material);
void qp_mesh_add_cap(GArray *mesh, const vec3s *ring, int count, QpMaterial material);

/* A corner of a shadow, from 0 for none to 1 for black. */
QpVertex qp_shadow_vertex(vec3s position, float darkness);

/* A soft shadow under something with that ring as its footprint. */
void qp_mesh_add_shadow(GArray *mesh, const vec3s *ring, int count, float darkness);

/* Makes the vertices from `first` on translucent. */
void qp_mesh_fade(GArray *mesh, guint first, float opacity);

/* The depth at which a ray first meets the mesh, or G_MAXFLOAT. */
float qp_mesh_intersect(const GArray *mesh, QpRay ray);
