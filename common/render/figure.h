/* What a figure is made of from one point of view. Drawing and picking both ask here. */
#pragma once

#include "render/models.h"
#include "render/scene.h"

/* Below this many pixels to a cell, solids are left out and a piece is a dot. */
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

/* Whether a point is on the picture itself, and not on the margin around it. */
bool qp_sprite_contains(const QpSprite *self, vec2s point);
