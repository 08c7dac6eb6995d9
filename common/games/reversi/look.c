#include "games/reversi/look.h"

/* A disc that a move would flip shows most of the colour that it would get. */
static QpRgb tint_disc(const QpFigure *figure, const QpScene *scene, QpRgb colour, QpMarkKind mark)
{
    if (mark != QP_MARK_HIT)
        return colour;
    return qp_rgb_mix(colour, qp_counter_underside_colour(scene->index, figure->piece.side), 0.78F);
}

const QpPieceLook qp_disc_look = {
    .build = qp_figure_build_counter,
    .tint = tint_disc,
    .icon = {{QP_ICON_BALL}},
};
