/* The whole face of a card, as it is held in a hand. */
#pragma once

#include "render/art/paint.h"

#define QP_FACE_ASPECT 0.72

enum {
    QP_MOST_BADGES = 5,
};

typedef struct {
    QpEmblem icon;
    QpRgb colour;
    int value;
} QpBadge;

/* Reference-counted, and never changed once it is shown. It owns its strings. */
typedef struct {
    QpCardLook look;
    char *name;
    char *summary, *details; /* the first is for a face too small for the second */
    int cost;                /* or -1 */
    QpBadge badges[QP_MOST_BADGES];
    int n_badges;
    bool is_fallen;
} QpFace;

QpFace *qp_face_new(void);
QpFace *qp_face_ref(const QpFace *self);
void qp_face_unref(QpFace *self);

/* Draws from the origin, `height` high and QP_FACE_ASPECT times as wide. */
void qp_face_draw(const QpFace *self, cairo_t *cr, double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpFace, qp_face_unref)
