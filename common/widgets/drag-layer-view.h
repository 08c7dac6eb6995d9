/* The layer over a play view in which faces are carried and fly. Clicks pass through it. */
#pragma once

#include "render/art/face.h"

#include <gtk/gtk.h>

#define QP_TYPE_DRAG_LAYER_VIEW (qp_drag_layer_view_get_type())
G_DECLARE_FINAL_TYPE(QpDragLayerView, qp_drag_layer_view, QP, DRAG_LAYER_VIEW, GtkWidget)

/* A point of any widget of the same window, and how high a face is there. */
typedef struct {
    GtkWidget *widget;
    double x, y, height;
} QpDragAnchor;

QpDragAnchor qp_drag_anchor_on(GtkWidget *widget, double height);

/* Holds one face around a point, growing to that height, until it is let go. */
void qp_drag_layer_view_hold(QpDragLayerView *self, const QpFace *face, QpDragAnchor anchor);

/* The held face flies to `home`, or vanishes if that is NULL. */
void qp_drag_layer_view_release(QpDragLayerView *self, const QpDragAnchor *home);
void qp_drag_layer_view_fly(QpDragLayerView *self, const QpFace *face, QpDragAnchor from,
                            QpDragAnchor to);

/* A multiple of normal, or 0 for no flights. */
void qp_drag_layer_view_set_speed(QpDragLayerView *self, int speed);
