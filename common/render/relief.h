/* The heights at which the cells of a scene are drawn. Drawing, picking and overlays share them. */
#pragma once

#include "render/scene.h"

/* All are in world units, where a cell is 1 wide and ground of height 0 is at 0. */
#define QP_HEIGHT_STEP 0.25F
#define QP_WALL_HEIGHT 0.44F
#define QP_WATER_DEPTH 0.13F      /* how far impassable water lies below its banks */
#define QP_SURROUND_LEVEL (-0.5F) /* of the sea or the table */
#define QP_MAX_MODEL_HEIGHT 2.4F

/* The shape and the look of one cell. */
typedef struct {
    bool is_hole;
    bool is_water;
    bool is_wall;
    QpTerrainLook look;
    const QpModel3d *model; /* what stands on it, or NULL */
    float ground;           /* where a piece stands; 0 for a hole */
    float top;              /* the top of its wall, or else `ground` */
} QpColumn;

/* A cell outside the grid is a hole. */
QpColumn qp_relief_column(const QpScene *scene, QpCell cell);

/* Returns the middle of a cell's ground. */
vec3s qp_relief_point(const QpScene *scene, QpCell cell);

/* Returns the box in which everything on some cells is drawn. */
QpBounds qp_relief_bounds(const QpScene *scene, QpBox cells);

/*
 * Returns a box of cells, possibly beyond the grid, that holds all that can be seen along some rays
 * from the camera.
 */
QpBox qp_relief_cells_along(const QpScene *scene, const QpRay *rays, int count);
