/* Ready-made figures, which a game's piece looks can use as they are or combine. */
#pragma once

#include "render/figure.h"

/* All that is needed to build one figure. */
typedef struct {
    const QpFigure *figure;
    const QpScene *scene;
    const QpProjection *projection;
    QpModelSink sink;
    vec3s foot;   /* where it stands */
    QpRgb colour; /* the piece's colour, tinted by its look */
} QpFigureContext;

/* The piece's card with its health, standing on a round base. */
QpSprite qp_figure_build_standee(const QpFigureContext *context);

/* A round counter that can be flipped to the next side's colour. It carries its card, if any. */
QpSprite qp_figure_build_counter(const QpFigureContext *context);

/* A box of braced planks. */
QpSprite qp_figure_build_box(const QpFigureContext *context);

/* A bevelled tile that fills its cell. */
QpSprite qp_figure_build_tile(const QpFigureContext *context);

/* Returns the colour of the underside of a side's counters. */
QpRgb qp_counter_underside_colour(const QpIndex *index, int side);

/* Returns the colour in which a piece repeats a mark that it hides, or 0 if it does not. */
QpRgb qp_mark_highlight_colour(QpMarkKind mark);
