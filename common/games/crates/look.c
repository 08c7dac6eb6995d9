#include "games/crates/look.h"

#include "render/model-choice.h"

enum {
    WOOD = 0xd19c5a,
    DARK_WOOD = 0xbc8c51,
    GLOWING_GREEN = 0xb4ff6e,
    GOLD = 0xffc933,
    OVERALLS = 0x3577dc,
    SKIN = 0xffd2a6,
    CAP = 0xe8483c,
};

/* A crate glows green on a goal. It hides its cell, so it shows the cell's mark too. */
static QpRgb tint_crate(const QpFigure *figure, const QpScene *scene, QpRgb colour, QpMarkKind mark)
{
    QpRgb wood = qp_rgb_mix(colour, GLOWING_GREEN, 0.8F * figure->glow);
    QpRgb highlight = qp_mark_highlight_colour(mark);

    return highlight != 0 ? qp_rgb_mix(wood, highlight, 0.55F) : wood;
}

const QpPieceLook qp_crate_look = {
    .build = qp_figure_build_box,
    .colour = WOOD,
    .tint = tint_crate,
    .icon = {{QP_ICON_BOX}},
    .thumbnail = {QP_THUMBNAIL_SQUARE, 0.64F, DARK_WOOD},
    .move_sound = QP_SOUND_PUSH,
};

static void build_pusher(const QpFigureContext *context)
{
    static QpModel3d *porter;
    QpFigureContext in_overalls = *context;

    if (porter == NULL)
        porter = qp_model_named("porter");
    in_overalls.colour = OVERALLS;
    qp_figure_add_character(&in_overalls, porter, context->figure->facing_angle);
}

const QpPieceLook qp_pusher_look = {
    .build = build_pusher,
    .colour = CAP,
    .icon = {{QP_ICON_BALL, OVERALLS, 0.22F, 0.26F},
             {QP_ICON_BALL, SKIN, -0.17F, 0.22F},
             {QP_ICON_CAP, CAP, -0.21F, 0.24F}},
};

/* On the board a goal is a mark on its cell, and has no figure. */
const QpPieceLook qp_goal_look = {
    .colour = GOLD,
    .icon = {{QP_ICON_TARGET}},
    .thumbnail = {QP_THUMBNAIL_CIRCLE, 0.5F},
};
