/* Ready-made figures, which a game's piece looks can use as they are or combine. */
#pragma once

#include "render/figure.h"

/* All that is needed to build one figure. */
typedef struct {
    const QpFigure *figure;
    const QpScene *scene;
    const QpProjection *projection;
    QpDrawList *list;
    vec3s foot;   /* where it stands */
    QpRgb colour; /* the piece's colour, tinted by its look */
} QpFigureContext;

/* The model of the piece's card with its health. A card without a model stands as a picture. */
void qp_figure_build_card(const QpFigureContext *context);

/* A round counter that can be flipped to the next side's colour. It carries its card, if any. */
void qp_figure_build_counter(const QpFigureContext *context);

/* A box of braced planks. */
void qp_figure_build_box(const QpFigureContext *context);

/* A bevelled tile that fills its cell. */
void qp_figure_build_tile(const QpFigureContext *context);

/* Adds a model in the figure's motion, facing an angle clockwise from east. */
void qp_figure_add_character(const QpFigureContext *context, const QpModel3d *model, float angle);

/* Returns the colour of the underside of a side's counters. */
QpRgb qp_counter_underside_colour(const QpIndex *index, int side);

/* Returns the colour in which a piece repeats a mark that it hides, or 0 if it does not. */
QpRgb qp_mark_highlight_colour(QpMarkKind mark);
