#include "games/crates/look.h"

#include "render/ring.h"

enum {
    WOOD = 0xd19c5a,
    DARK_WOOD = 0xbc8c51,
    GLOWING_GREEN = 0xb4ff6e,
    GOLD = 0xffc933,
    OVERALLS = 0x3577dc,
    SKIN = 0xffd2a6,
    CAP = 0xe8483c,
    EYES = 0x1c1f2a,
    ROUND_SIDES = 14,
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

static void add_round(QpModelSink sink, vec3s centre, float radius, const QpSlice *slices,
                      gsize count, QpRgb colour)
{
    qp_ring_stack(sink.solids, qp_ring_polygon(ROUND_SIDES, radius, 0), centre, slices, count,
                  (QpMaterial){colour, QP_SURFACE_SMOOTH});
}

/* Builds a porter in a cap, whose peak, eyes and hands show the way it faces, even from above. */
static QpSprite build_pusher(const QpFigureContext *context)
{
    static const QpSlice body[] = {
        {0, 0.72F}, {0.1F, 0.95F}, {0.28F, 1}, {0.42F, 0.8F}, {0.48F, 0.4F}};
    static const QpSlice head[] = {{0.44F, 0.5F}, {0.5F, 0.88F}, {0.6F, 1}, {0.72F, 0.95F}};
    static const QpSlice cap[] = {{0.7F, 1}, {0.78F, 0.92F}, {0.85F, 0.66F}, {0.88F, 0.25F}};
    static const QpSlice peak[] = {{0.7F, 1}, {0.725F, 1}};
    static const QpSlice hand[] = {{0.24F, 0.5F}, {0.28F, 1}, {0.35F, 1}, {0.39F, 0.5F}};
    static const QpSlice eye[] = {{0.57F, 0.7F}, {0.6F, 1}, {0.64F, 0.7F}};
    QpModelSink sink = context->sink;
    vec3s foot = context->foot;
    float angle = context->figure->facing_angle;
    vec3s ahead = qp_vec3(cosf(angle), 0, sinf(angle));

    add_round(sink, foot, 0.27F, body, G_N_ELEMENTS(body), OVERALLS);
    add_round(sink, foot, 0.2F, head, G_N_ELEMENTS(head), SKIN);
    add_round(sink, foot, 0.21F, cap, G_N_ELEMENTS(cap), CAP);
    add_round(sink, qp_vec3_along(foot, ahead, 0.14F), 0.14F, peak, G_N_ELEMENTS(peak),
              qp_rgb_scale(CAP, 0.8F));
    for (int side = -1; side <= 1; side += 2) {
        vec3s aside = glms_vec3_scale(qp_vec3(-ahead.z, 0, ahead.x), (float)side);
        add_round(sink, qp_vec3_along(qp_vec3_along(foot, ahead, 0.27F), aside, 0.21F), 0.08F, hand,
                  G_N_ELEMENTS(hand), SKIN);
        add_round(sink, qp_vec3_along(qp_vec3_along(foot, ahead, 0.175F), aside, 0.075F), 0.028F,
                  eye, G_N_ELEMENTS(eye), EYES);
    }
    qp_ring_cast_shadow(sink, qp_ring_polygon(ROUND_SIDES, 0.3F, 0), foot, 1.1F);
    return (QpSprite){0};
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
