/* Builds the solid things that stand on a board. Drawing and picking use the same triangles. */
#pragma once

#include "render/mesh.h"

#define QP_MAX_MODEL_HEIGHT 1.1F

/* The meshes that a model is added to. `shadows` may be NULL. */
typedef struct {
    GArray *solids;
    GArray *shadows;
} QpModelSink;

void qp_model_add_prop(QpModelSink sink, QpGridKind kind, QpCell cell, QpTerrainLook look);
void qp_model_add_box(QpModelSink sink, vec3s centre, QpRgb colour, float size);
void qp_model_add_base(QpModelSink sink, vec3s centre, QpRgb colour);
void qp_model_add_counter(QpModelSink sink, vec3s centre, QpRgb upper, QpRgb lower, float roll);
void qp_model_add_tile(QpModelSink sink, QpGridKind kind, vec3s centre, QpRgb colour, float size);
void qp_model_add_beam(QpModelSink sink, vec3s from, vec3s to);
