/* Draws sprites from one texture that holds each picture at the size it has on screen. */
#pragma once

#include "render/figure.h"

typedef struct QpAtlas QpAtlas;

QpAtlas *qp_atlas_new(void);
void qp_atlas_free(QpAtlas *self);

/* Sorts QpSprite back to front and draws them. `pixel_ratio` is device pixels to a lens pixel. */
void qp_atlas_draw(QpAtlas *self, GArray *sprites, const QpProjection *projection,
                   float pixel_ratio);
