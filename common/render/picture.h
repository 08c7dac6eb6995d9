/* Describes the flat pictures of a scene. render/art/picture.h draws them. */
#pragma once

#include "render/look.h"

/* A card's width over its height, and the share of its height that is left around it for a halo. */
#define QP_CARD_ASPECT 0.8F
#define QP_CARD_MARGIN 0.07F

typedef enum {
    QP_PICTURE_CARD,   /* a small card, with `value` as its health */
    QP_PICTURE_NUMBER, /* `value`, with its sign */
    QP_PICTURE_TEXT,
    QP_PICTURE_SHOT, /* a glowing ball */
    QP_PICTURE_DOT,
    QP_PICTURE_TOKEN, /* a round card, with `value` as its combo */
    QP_PICTURE_BADGE, /* only the combo and the status of a token */
} QpPictureKind;

/* Pictures are compared by their bytes, so every member is as wide as an int, without padding. */
typedef struct {
    QpPictureKind kind;
    QpCardLook look; /* Only cards and tokens use more than its colour. */
    int value;
    int max_value; /* 0 for a card without a health bar */
    int dimmed;
    QpRgb halo; /* 0 for none */
    int statuses;
    GQuark words;
} QpPicture;

/* Returns the picture's width over its height. */
float qp_picture_aspect(const QpPicture *self);
