/*
 * The card faces that move over a match: the one that is being dragged, and those that fly to the
 * hand. Points are in the viewport's pixels, and may lie outside it.
 */
#pragma once

#include "render/face.h"

typedef struct QpDragLayer QpDragLayer;

/* Where the centre of a face is, and how high the face is there. */
typedef struct {
    vec2s centre;
    float height;
} QpDragAnchor;

typedef struct {
    const QpFace *face;
    QpDragAnchor at;
} QpFloatingFace;

typedef struct {
    void (*redraw)(gpointer front_end);

    /* Returns where a card that joins the hand will lie, or the hand's button while it is hidden.
     */
    QpDragAnchor (*locate_hand)(gpointer front_end);
} QpDragFrontEnd;

QpDragLayer *qp_drag_layer_new(void);
void qp_drag_layer_free(QpDragLayer *self);

/* `functions` may be NULL, and then no card flies to the hand. */
void qp_drag_layer_set_front_end(QpDragLayer *self, const QpDragFrontEnd *functions,
                                 gpointer front_end);

/* The faces to draw, from the bottom up. */
guint qp_drag_layer_count(const QpDragLayer *self);
QpFloatingFace qp_drag_layer_get(const QpDragLayer *self, guint index);

/* Holds a face at an anchor until it is released. At first the face grows to the anchor's height.
 */
void qp_drag_layer_hold(QpDragLayer *self, const QpFace *face, QpDragAnchor anchor);

/* The held face flies to `home`, or vanishes if that is NULL. */
void qp_drag_layer_release(QpDragLayer *self, const QpDragAnchor *home);

void qp_drag_layer_fly_to_hand(QpDragLayer *self, const QpFace *face, QpDragAnchor from);

/* A multiple of the normal speed, or 0 to end every movement at once. */
void qp_drag_layer_set_speed(QpDragLayer *self, int speed);

bool qp_drag_layer_needs_ticks(const QpDragLayer *self);
void qp_drag_layer_tick(QpDragLayer *self, float seconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpDragLayer, qp_drag_layer_free)
