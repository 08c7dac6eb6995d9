/*
 * Builds the meshes and sprites of figures for one camera position, for both drawing and picking.
 */
#pragma once

#include "render/models.h"
#include "render/scene.h"

/*
 * When a cell is smaller than this many pixels, models are left out and pieces are drawn as dots.
 */
#define QP_DETAIL_SCALE 9.0F

/* A picture that faces the camera. */
typedef struct {
    QpPicture picture;
    vec2s centre; /* on screen */
    float height; /* in pixels; 0 when there is nothing to show */
    float depth;
    float opacity;
} QpSprite;

/* Adds the figure's solid parts, if it is in view, and returns its flat part. */
QpSprite qp_figure_build(const QpFigure *figure, const QpScene *scene,
                         const QpProjection *projection, QpModelSink sink);

QpSprite qp_billboard_build(const QpBillboard *billboard, const QpProjection *projection);

/*
 * Returns whether a point is on a card's picture, not counting its margin. Other sprites contain no
 * points.
 */
bool qp_sprite_contains(const QpSprite *self, vec2s point);
