/* Describes the whole face of a card or a shape, as a hand shows it. render/art/face.h draws it. */
#pragma once

#include "render/look.h"
#include "render/shape.h"

/* The width of a face over its height. */
#define QP_CARD_FACE_ASPECT 0.72
#define QP_SHAPE_FACE_ASPECT 1.36

enum {
    QP_MAX_BADGES = 6,
};

/* One statistic at the bottom of a card. */
typedef struct {
    QpEmblem icon;
    QpRgb colour;
    int value;
    const char *name; /* shown in place of the icon on a large face */
} QpBadge;

/* A face is reference-counted and owns its strings. It must not change once it has been shown. */
typedef struct {
    QpCardLook look;
    char *name;
    char *summary, *details; /* the text in short and in full, each as one string */

    /* The same as they are drawn: a string for each skill. A small face has the brief ones. */
    GPtrArray *brief_paragraphs, *full_paragraphs;
    int cost; /* or -1 */
    QpBadge badges[QP_MAX_BADGES];
    int n_badges;
    bool is_fallen;

    /* A shape has only these two, its name and its colour. */
    GArray *offsets; /* QpCell; NULL for a card */
    QpGridKind kind;
} QpFace;

QpFace *qp_face_new(void);
QpFace *qp_face_ref(const QpFace *self);
void qp_face_unref(QpFace *self);

/* Returns the face's width over its height. */
double qp_face_aspect(const QpFace *self);

/* Returns the size of one cell of a shape, as a share of the face's height. */
double qp_face_cell_size(const QpFace *self);

/* Returns the offset from the middle of a shape to its handle, in the same unit. */
vec2s qp_face_handle_offset(const QpFace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpFace, qp_face_unref)
