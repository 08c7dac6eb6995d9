/* Builds everything that is drawn for a box of cells, apart from pieces and marks. */
#pragma once

#include "render/decal.h"
#include "render/instance.h"
#include "render/lighting.h"
#include "render/mesh.h"
#include "render/relief.h"

typedef struct {
    GArray *solids;  /* QpVertex: the ground, cliffs, walls and the board's edge */
    GArray *shading; /* QpDecalVertex that stay still */
    GArray *waves;   /* QpDecalVertex that move */
    GArray *props;   /* QpInstance */
    GArray *lamps;   /* QpLamp */
} QpSceneryMesh;

/* One cell while it is built. */
typedef struct {
    const QpScene *scene;
    const QpLighting *lighting;
    QpSceneryMesh *mesh;

    QpGridKind kind;
    int n_sides;
    QpCell cell;
    vec3s centre; /* at height 0, as the corners are */
    QpColumn column;

    /* The side toward neighbour `i` runs clockwise from corner `i` to corner `i + 1`. */
    QpColumn neighbours[QP_MAX_DIRECTIONS];
    vec3s corners[QP_MAX_DIRECTIONS + 1];
} QpCellBuilder;

QpSceneryMesh qp_scenery_mesh_build(const QpScene *scene, QpBox box);
void qp_scenery_mesh_clear(QpSceneryMesh *self);

/* Adds a prop, and its lamp if it has one. */
void qp_scenery_mesh_add_prop(QpSceneryMesh *self, QpInstance prop);

/* Returns the prop that stands on a cell. Its model is NULL if there is none. */
QpInstance qp_scenery_prop(const QpScene *scene, QpCell cell);

static inline vec3s qp_vec3_at_height(vec3s point, float height)
{
    return qp_vec3(point.x, height, point.z);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpSceneryMesh, qp_scenery_mesh_clear)
