/* Builds what is drawn of a figure for one camera position, for both drawing and picking. */
#pragma once

#include "render/decal.h"
#include "render/gauge.h"
#include "render/instance.h"
#include "render/scene.h"

/*
 * When a cell is smaller than this many pixels, models are left out and pieces are drawn as dots.
 */
#define QP_DETAIL_SCALE 9.0F

/* A picture that faces the camera. */
typedef struct {
    QpPicture picture;
    vec2s centre; /* on screen */
    float height; /* in pixels */
    float depth;  /* 0 puts it in front of everything */
    float opacity;
    QpGauge gauge; /* is drawn in place of the picture, unless its `max_hp` is 0 */
} QpSprite;

/* What one frame draws of the figures. */
typedef struct {
    GArray *instances; /* QpInstance */
    GArray *decals;    /* QpDecalVertex, on the ground under the figures */
    GArray *sprites;   /* QpSprite */
    float time;        /* the seconds that idle figures have been moving */
    bool has_true_shadows;
    GArray *occupied; /* the sorted cells of all figures; NULL until a large figure asks */
} QpDrawList;

QpDrawList qp_draw_list(void);
void qp_draw_list_empty(QpDrawList *self);
void qp_draw_list_clear(QpDrawList *self);

/* Adds a figure, if it is in view. */
void qp_figure_build(const QpFigure *figure, const QpScene *scene, const QpProjection *projection,
                     QpDrawList *list);

/* Adds a scene's figures, ghosts and billboards. */
void qp_figures_build(const QpScene *scene, const QpProjection *projection, QpDrawList *list);

/*
 * Returns whether a point is on a card's picture, not counting its margin. Other sprites contain no
 * points.
 */
bool qp_sprite_contains(const QpSprite *self, vec2s point);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpDrawList, qp_draw_list_clear)
