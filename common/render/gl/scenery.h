/*
 * Draws the rim and the props. It keeps a mesh for each patch of cells that is in view and near
 * enough.
 */
#pragma once

#include "render/gl/buffer.h"
#include "render/scene.h"

typedef enum {
    QP_SCENERY_TABLE_SHADOWS,
    QP_SCENERY_GROUND_SHADOWS,
    QP_SCENERY_SOLIDS,
    QP_N_SCENERY_LAYERS,
} QpSceneryLayer;

typedef struct QpScenery QpScenery;

QpScenery *qp_scenery_new(void);
void qp_scenery_free(QpScenery *self);

/* Discards the meshes that depend on a box of cells, or all meshes. */
void qp_scenery_invalidate(QpScenery *self, QpGrid grid, QpBox box);
void qp_scenery_invalidate_all(QpScenery *self);

/* Chooses the patches for a frame, and builds those that are missing. */
void qp_scenery_prepare(QpScenery *self, const QpScene *scene, const QpProjection *projection);
void qp_scenery_draw(const QpScenery *self, QpSceneryLayer layer);
