/* Draws sprites from one texture that holds each picture at the size it has on screen. */
#pragma once

#include "render/figure.h"

typedef struct QpAtlas QpAtlas;

QpAtlas *qp_atlas_new(void);
void qp_atlas_free(QpAtlas *self);

/*
 * Sorts an array of QpSprite from back to front and draws them. `pixel_ratio` is the number of
 * device pixels to one pixel of the viewport.
 */
void qp_atlas_draw(QpAtlas *self, GArray *sprites, const QpProjection *projection,
                   float pixel_ratio);
