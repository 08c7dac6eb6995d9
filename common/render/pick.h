/* Finds the cell under a point on screen. */
#pragma once

#include "render/scene.h"

/* Any of the cells may be outside the grid. */
typedef struct {
    QpCell cell;   /* of the nearest thing that is drawn there: a piece, a wall or the ground */
    QpCell ground; /* of the ground there, whatever stands before it */
    QpCell
        beside; /* the neighbour of `ground` on the point's side; `ground` itself near the centre */
} QpPick;

QpPick qp_scene_pick(const QpScene *scene, vec2s point);
