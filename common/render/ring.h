/* Builds models by stacking horizontal rings of points. */
#pragma once

#include "render/models.h"

enum {
    QP_MAX_RING_POINTS = 28,
};

typedef struct {
    vec3s points[QP_MAX_RING_POINTS];
    int count;
} QpRing;

/* One ring of a stack: its height, and its size relative to the outline. */
typedef struct {
    float height, scale;
} QpSlice;

/* These return outlines around the origin. */
QpRing qp_ring_polygon(int count, float radius, float rotation);
QpRing qp_ring_of_cell(QpGridKind kind);

QpRing qp_ring_place(QpRing outline, vec3s centre, QpSlice slice);
void qp_ring_cast_shadow(QpModelSink sink, QpRing outline, vec3s centre, float scale);
void qp_ring_stack(GArray *mesh, QpRing outline, vec3s centre, const QpSlice *slices, gsize count,
                   QpMaterial material);
