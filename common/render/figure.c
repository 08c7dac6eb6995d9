#include "render/figure.h"

#include "render/piece-kind.h"

static const float card_height = 0.8F;
static const float smallest_dot = 3;

QpRgb qp_side_colour_in(const QpIndex *index, int side)
{
    return qp_side_colour(
        side >= 0 ? (const QpSide *)qp_index_get(index, &qp_side_type, side) : NULL, side);
}

QpCardLook qp_card_look_in(const QpIndex *index, int card, int side)
{
    return qp_card_look(index,
                        card >= 0 ? (const QpCard *)qp_index_get(index, &qp_card_type, card) : NULL,
                        qp_side_colour_in(index, side));
}

/* A standee hides most of its cell, so it repeats the marks that are about it. */
static QpRgb halo_for(QpMarkKind mark)
{
    switch (mark) {
    case QP_MARK_SELECTED:
    case QP_MARK_AREA:
        return 0xffffff;
    case QP_MARK_TARGET:
        return 0xff4a3d;
    case QP_MARK_HIT:
        return 0x3df07a;
    default:
        return 0;
    }
}

static bool in_view(const QpProjection *projection, vec2s point, float margin)
{
    return point.x > -margin && point.x < projection->viewport.x + margin && point.y > -margin &&
           point.y < projection->viewport.y + margin;
}

/* From above a card lies centred on its base; as the camera comes down it rises to stand on it. */
static QpSprite build_standee(const QpFigure *figure, const QpScene *scene,
                              const QpProjection *projection, vec3s foot, QpCardLook look)
{
    float rise = MIN(1.3F * projection->up.y, 1) * (card_height / 2 + 0.04F);
    vec3s middle = qp_vec3_along(foot, projection->up, rise);

    return (QpSprite){
        .picture = {QP_PICTURE_CARD, look, figure->piece_info.hp, figure->piece_info.max_hp,
                    figure->piece_info.spent,
                    halo_for(qp_mark_map_get(&scene->marks, figure->piece.at)),
                    figure->piece_info.statuses},
        .centre = qp_projection_to_screen(projection, middle),
        .height =
            card_height * (1 + 2 * QP_CARD_MARGIN) * qp_projection_scale_at(projection, middle),
        .depth = qp_projection_depth(projection, middle) - 0.5F, /* clear of its own base */
        .opacity = figure->opacity,
    };
}

static QpSprite build_medal(const QpFigure *figure, const QpScene *scene,
                            const QpProjection *projection, vec3s foot)
{
    const QpPiece *piece = &figure->piece;
    if (piece->card < 0)
        return (QpSprite){0};

    vec3s top = qp_vec3(foot.x, foot.y + 0.16F, foot.z);
    int combo = qp_as_card(qp_index_record(scene->index, &qp_card_type, piece->card))->combo;
    return (QpSprite){{QP_PICTURE_TOKEN, qp_card_look_in(scene->index, piece->card, piece->side),
                       combo, .statuses = figure->piece_info.statuses},
                      qp_projection_to_screen(projection, top),
                      0.66F * qp_projection_scale_at(projection, top),
                      qp_projection_depth(projection, top) - 0.5F,
                      figure->opacity * cosf(figure->roll)};
}

static QpRgb underside_of(const QpIndex *index, int side)
{
    return qp_side_colour_in(index,
                             side >= 0 ? (side + 1) % qp_index_count(index, &qp_side_type) : -1);
}

/* A crate or a block hides its cell, so it takes on the marks that are about it. */
static QpRgb colour_of(const QpFigure *figure, const QpScene *scene)
{
    QpMarkKind mark = qp_mark_map_get(&scene->marks, figure->piece.at);

    if (qp_piece_kind(figure->piece.type) == QP_PIECE_CRATE) {
        QpRgb wood = qp_rgb_mix(QP_CRATE_COLOUR, 0xb4ff6e, 0.8F * figure->glow);
        return halo_for(mark) != 0 ? qp_rgb_mix(wood, halo_for(mark), 0.55F) : wood;
    }
    if (qp_piece_kind(figure->piece.type) == QP_PIECE_BLOCK && mark == QP_MARK_REFUSED)
        return qp_rgb_mix(qp_block_colour(figure->piece_info.source), 0xe03a30, 0.6F);
    if (qp_piece_kind(figure->piece.type) == QP_PIECE_BLOCK) {
        float glow = figure->glow + (mark == QP_MARK_HIT || mark == QP_MARK_AREA ? 0.6F : 0);
        return qp_rgb_mix(qp_block_colour(figure->piece_info.source),
                          glow < 0 ? 0x101420 : 0xffffff, MIN(fabsf(glow), 1));
    }
    if (qp_piece_kind(figure->piece.type) == QP_PIECE_DISC && mark == QP_MARK_HIT)
        return qp_rgb_mix(qp_side_colour_in(scene->index, figure->piece.side),
                          underside_of(scene->index, figure->piece.side), 0.78F);
    return qp_piece_kind(figure->piece.type) == QP_PIECE_PUSHER
               ? 0xe8483c
               : qp_side_colour_in(scene->index, figure->piece.side);
}

QpSprite qp_figure_build(const QpFigure *figure, const QpScene *scene,
                         const QpProjection *projection, QpModelSink sink)
{
    const QpPiece *piece = &figure->piece;
    if (!qp_cell_is_set(piece->at) || figure->shrink >= 1)
        return (QpSprite){0};

    vec3s foot = glms_vec3_add(qp_layout_centre(qp_level_grid(scene->level).kind, piece->at),
                               figure->offset);
    vec2s point = qp_projection_to_screen(projection, foot);
    float scale = qp_projection_scale_at(projection, foot);
    if (scale == 0 || !in_view(projection, point, 1.5F * scale))
        return (QpSprite){0};

    QpRgb colour = colour_of(figure, scene);
    if (scale < QP_DETAIL_SCALE)
        return (QpSprite){{QP_PICTURE_DOT, {.colour = colour}},
                          point,
                          MAX(0.8F * scale, smallest_dot),
                          0,
                          figure->opacity};

    switch (qp_piece_kind(piece->type)) {
    case QP_PIECE_UNIT:
        qp_model_add_base(sink, foot,
                          figure->piece_info.spent ? qp_rgb_mix(colour, 0x4a4d55, 0.6F) : colour);
        return build_standee(figure, scene, projection, foot,
                             qp_card_look_in(scene->index, piece->card, piece->side));
    case QP_PIECE_DISC:
        qp_model_add_disc(sink, foot, colour, underside_of(scene->index, piece->side),
                          figure->roll);
        return build_medal(figure, scene, projection, foot);
    case QP_PIECE_CRATE:
        qp_model_add_crate(sink, foot, colour, 1 - figure->shrink);
        break;
    case QP_PIECE_PUSHER:
        qp_model_add_pusher(sink, foot, figure->facing_angle);
        break;
    case QP_PIECE_BLOCK:
        qp_model_add_block(sink, qp_level_grid(scene->level).kind, foot, colour,
                           1 - figure->shrink);
        break;
    case QP_PIECE_GOAL:
        break;
    }
    return (QpSprite){0};
}

QpSprite qp_billboard_build(const QpBillboard *billboard, const QpProjection *projection)
{
    return (QpSprite){billboard->picture, qp_projection_to_screen(projection, billboard->position),
                      billboard->height * qp_projection_scale_at(projection, billboard->position),
                      0, billboard->opacity};
}

bool qp_sprite_contains(const QpSprite *self, vec2s point)
{
    float height = self->height / (1 + 2 * QP_CARD_MARGIN);
    return self->picture.kind == QP_PICTURE_CARD && fabsf(point.y - self->centre.y) < height / 2 &&
           fabsf(point.x - self->centre.x) < height * QP_CARD_ASPECT / 2;
}
