/* From a point on screen to a cell. */
#pragma once

#include "render/scene.h"

/* Any of the cells may be outside the grid. */
typedef struct {
    QpCell cell;   /* of the nearest thing that is drawn there: a piece, a wall or the ground */
    QpCell ground; /* of the ground there, whatever stands before it */
    QpCell beside; /* the neighbour of `ground` that the point leans toward, or else `ground` */
} QpPick;

QpPick qp_scene_pick(const QpScene *scene, vec2s point);
