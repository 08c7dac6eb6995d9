/* Builds meshes by stacking horizontal rings of points around the origin. */
#pragma once

#include "render/mesh.h"

enum {
    QP_MAX_RING_POINTS = 24,
};

typedef struct {
    vec3s points[QP_MAX_RING_POINTS];
    int count;
} QpRing;

/* One ring of a stack. */
typedef struct {
    float height;
    float scale;      /* relative to the outline */
    float brightness; /* the grey of the band that leads up to it */
} QpSlice;

QpRing qp_ring_polygon(int count, float radius);
QpRing qp_ring_of_cell(QpGridKind kind);

/* Adds the bands between the slices, and a cap on the last. */
void qp_ring_stack(GArray *mesh, QpRing outline, const QpSlice *slices, gsize count);
