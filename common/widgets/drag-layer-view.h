/* The layer over a play view in which faces are carried and fly. Clicks pass through it. */
#pragma once

#include "render/art/face.h"

#include <gtk/gtk.h>

#define QP_TYPE_AIR (qp_air_get_type())
G_DECLARE_FINAL_TYPE(QpAir, qp_air, QP, AIR, GtkWidget)

/* A point of any widget of the same window, and how high a face is there. */
typedef struct {
    GtkWidget *widget;
    double x, y, height;
} QpPerch;

QpPerch qp_perch_on(GtkWidget *widget, double height);

/* Holds one face around a point, growing to that height, until it is let go. */
void qp_air_hold(QpAir *self, const QpFace *face, QpPerch perch);

/* The held face flies to `home`, or vanishes if that is NULL. */
void qp_air_let_go(QpAir *self, const QpPerch *home);
void qp_air_fly(QpAir *self, const QpFace *face, QpPerch from, QpPerch to);

/* A multiple of normal, or 0 for no flights. */
void qp_air_set_speed(QpAir *self, int speed);
