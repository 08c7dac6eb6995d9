/* The whole face of a card, or a shape, as it is held in a hand. */
#pragma once

#include "render/art/shape.h"

enum {
    QP_MAX_BADGES = 6,
};

typedef struct {
    QpEmblem icon;
    QpRgb colour;
    int value;
    const char *name; /* shown in place of the icon on a large face */
} QpBadge;

/* Reference-counted, and never changed once it is shown. It owns its strings. */
typedef struct {
    QpCardLook look;
    char *name;
    char *summary, *details; /* the first is for a face too small for the second */
    int cost;                /* or -1 */
    QpBadge badges[QP_MAX_BADGES];
    int n_badges;
    bool is_fallen;

    GArray *offsets; /* QpCell; NULL for a card. A shape has just these, its name and its colour. */
    QpGridKind kind;
} QpFace;

QpFace *qp_face_new(void);
QpFace *qp_face_ref(const QpFace *self);
void qp_face_unref(QpFace *self);

double qp_face_aspect(const QpFace *self);

/* For a shape, in units of the face's height: a cell's size, and the way from the middle to its
 * handle. */
double qp_face_cell_size(const QpFace *self);
vec2s qp_face_handle_offset(const QpFace *self);

/* Draws from the origin, `height` high and qp_face_aspect() times as wide. */
void qp_face_draw(const QpFace *self, cairo_t *cr, double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpFace, qp_face_unref)
