#include "games/blocks/look.h"

#include "games/blocks/pieces.h"

static const QpRgb preset_colour = 0xaab0bd;
static const QpRgb refused_colour = 0xe03a30;
static const QpRgb darkest_colour = 0x101420;

/* `source` is the shape that the block was part of, or a block that the level starts with. */
static QpRgb colour_of_block(const QpRecord *source)
{
    if (qp_as_shape(source) != NULL)
        return qp_shape_colour(qp_as_shape(source));
    return qp_as_block(source)->colour != QP_UNSET ? (QpRgb)qp_as_block(source)->colour
                                                   : preset_colour;
}

/* A block hides its cell, so it shows the cell's mark itself. */
static QpRgb tint_block(const QpFigure *figure, const QpScene *scene, QpRgb colour, QpMarkKind mark)
{
    if (mark == QP_MARK_REFUSED)
        return qp_rgb_mix(colour, refused_colour, 0.6F);

    float glow = figure->glow + (mark == QP_MARK_HIT || mark == QP_MARK_AREA ? 0.6F : 0);
    return qp_rgb_mix(colour, glow < 0 ? darkest_colour : 0xffffff, MIN(fabsf(glow), 1));
}

const QpPieceLook qp_block_look = {
    .build = qp_figure_build_tile,
    .colour_of = colour_of_block,
    .tint = tint_block,
    .icon = {{QP_ICON_TILE}},
    .thumbnail = {QP_THUMBNAIL_CELL, 0.85F},
};
