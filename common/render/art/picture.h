/* The flat pictures of a scene. Each is drawn at the size that it is shown, so it stays crisp. */
#pragma once

#include "render/art/paint.h"

/* A card's width over its height, and the share of its height that is left around it for a halo. */
#define QP_CARD_ASPECT 0.8F
#define QP_CARD_MARGIN 0.07F

typedef enum {
    QP_PICTURE_CARD,
    QP_PICTURE_NUMBER,
    QP_PICTURE_TEXT,
    QP_PICTURE_SHOT,
    QP_PICTURE_DOT,
    QP_PICTURE_GOAL,
    QP_PICTURE_TOKEN, /* a character on a disc; its value is the combo */
    QP_PICTURE_DISC,
    QP_PICTURE_BLOCK,
    QP_PICTURE_PUSHER,
} QpPictureKind;

/* Only whole ints, with no padding, so that equal pictures have equal bytes. */
typedef struct {
    QpPictureKind kind;
    QpCardLook look; /* Other kinds use just the colour. */
    int value;       /* the health or the number */
    int max_value;   /* 0 for a card without a health bar */
    int dimmed;
    QpRgb halo; /* 0 for none */
    int statuses;
    GQuark words;
} QpPicture;

float qp_picture_aspect(const QpPicture *self);

/* Draws from the origin, `height` high and qp_picture_aspect() times as wide. */
void qp_picture_draw(const QpPicture *self, cairo_t *cr, double height);
