/*
 * Shares the height of a card's face between its illustration and its text. Lengths are shares of
 * that height, measured from the top.
 */
#pragma once

#include "render/face.h"

/* The width of the text, and the least height of the illustration. */
#define QP_FACE_TEXT_WIDTH 0.6
#define QP_FACE_LEAST_ART_HEIGHT 0.41

typedef struct {
    bool is_large;
    double art_bottom;            /* The name is between this and `text_top`. */
    double text_top, text_bottom; /* The badges are below. */

    /* Every paragraph has a box of its own, so a long one cannot push another off the face. */
    const GPtrArray *paragraphs; /* the face's `brief_paragraphs` or its `full_paragraphs` */
    double font_size;
    double rows_height; /* of all the paragraphs together */
} QpFaceLayout;

/* `height` is that of the whole face, in pixels. */
QpFaceLayout qp_face_layout(const QpFace *face, double height);

/* Returns the height that a paragraph needs at a font size. It errs on the large side. */
double qp_face_paragraph_height(const char *text, double font_size);
