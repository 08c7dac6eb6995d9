/* Draws the illustration of a card: its art, or else its figure, or else its emblem. */
#pragma once

#include "render/look.h"

#include <cairo.h>

typedef enum {
    QP_CARD_ART_SMALL, /* a standee, a token or a portrait: a figure's head and chest */
    QP_CARD_ART_FACE,  /* a figure from the knees up, with all that it holds */
} QpCardArtUse;

/* Fills the current path with the illustration, over a backdrop. */
void qp_card_art_paint(QpCardLook look, QpCardArtUse use, cairo_t *cr);
