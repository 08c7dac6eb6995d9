/*
 * Draws the board: its ground, cliffs, walls and edge. It keeps meshes for the patches of cells
 * that are in view and near enough, and rebuilds only those that change.
 */
#pragma once

#include "render/gl/program.h"
#include "render/scene.h"

typedef enum {
    QP_SCENERY_SOLIDS,
    QP_SCENERY_SHADING,
    QP_SCENERY_WAVES,
    QP_N_SCENERY_LAYERS,
} QpSceneryLayer;

/* What is in view in one frame. */
typedef struct {
    QpBox near_cells; /* holds all the patches that have meshes; may be empty */
    bool has_far_cells;
    GArray *props; /* QpInstance */
    GArray *lamps; /* QpLamp */
    guint serial;  /* changes whenever any of the above, or a cell, does */
} QpSceneryView;

typedef struct QpScenery QpScenery;

QpScenery *qp_scenery_new(void);
void qp_scenery_free(QpScenery *self);

/* Chooses the patches for a frame, and builds those that are missing. */
const QpSceneryView *qp_scenery_prepare(QpScenery *self, const QpScene *scene,
                                        const QpProjection *projection);

/* The caller must have put the layer's program into use. */
void qp_scenery_draw(const QpScenery *self, QpSceneryLayer layer);

void qp_scenery_draw_far_cells(QpScenery *self, QpPrograms *programs, const QpScene *scene);
