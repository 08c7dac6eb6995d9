#include "render/figure-parts.h"

static const float card_height = 0.8F;

/* How far a sprite is brought toward the camera, to keep it clear of the model under it. */
static const float sprite_clearance = 0.5F;

QpRgb qp_mark_highlight_colour(QpMarkKind mark)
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

static QpSprite sprite_at(const QpFigureContext *context, QpPicture picture, vec3s centre,
                          float height)
{
    const QpProjection *projection = context->projection;

    return (QpSprite){picture, qp_projection_to_screen(projection, centre),
                      height * qp_projection_scale_at(projection, centre),
                      qp_projection_depth(projection, centre) - sprite_clearance,
                      context->figure->opacity};
}

static QpCardLook card_look_of(const QpFigureContext *context)
{
    const QpPiece *piece = &context->figure->piece;
    return qp_card_look_in(context->scene->index, piece->card, piece->side);
}

/* From above, the card lies centred on its base. As the camera comes down, it rises to stand. */
QpSprite qp_figure_build_standee(const QpFigureContext *context)
{
    const QpPieceInfo *info = &context->figure->piece_info;
    QpMarkKind mark = qp_mark_map_get(&context->scene->marks, context->figure->piece.at);
    vec3s up = context->projection->up;
    float rise = MIN(1.3F * up.y, 1) * (card_height / 2 + 0.04F);
    QpPicture card = {QP_PICTURE_CARD,           card_look_of(context),
                      .value = info->hp,         .max_value = info->max_hp,
                      .dimmed = info->spent,     .halo = qp_mark_highlight_colour(mark),
                      .statuses = info->statuses};

    qp_model_add_base(context->sink, context->foot,
                      info->spent ? qp_rgb_mix(context->colour, 0x4a4d55, 0.6F) : context->colour);
    return sprite_at(context, card, qp_vec3_along(context->foot, up, rise),
                     card_height * (1 + 2 * QP_CARD_MARGIN));
}

QpRgb qp_counter_underside_colour(const QpIndex *index, int side)
{
    return qp_side_colour_in(index,
                             side >= 0 ? (side + 1) % qp_index_count(index, &qp_side_type) : -1);
}

QpSprite qp_figure_build_counter(const QpFigureContext *context)
{
    const QpFigure *figure = context->figure;
    const QpIndex *index = context->scene->index;

    qp_model_add_counter(context->sink, context->foot, context->colour,
                         qp_counter_underside_colour(index, figure->piece.side), figure->roll);
    if (figure->piece.card < 0)
        return (QpSprite){0};

    const QpCard *card = qp_as_card(qp_index_record(index, &qp_card_type, figure->piece.card));
    QpPicture token = {QP_PICTURE_TOKEN, card_look_of(context), .value = card->combo,
                       .statuses = figure->piece_info.statuses};
    QpSprite sprite =
        sprite_at(context, token, glms_vec3_add(context->foot, qp_vec3(0, 0.16F, 0)), 0.66F);

    sprite.opacity *= cosf(figure->roll);
    return sprite;
}

QpSprite qp_figure_build_box(const QpFigureContext *context)
{
    qp_model_add_box(context->sink, context->foot, context->colour, 1 - context->figure->shrink);
    return (QpSprite){0};
}

QpSprite qp_figure_build_tile(const QpFigureContext *context)
{
    qp_model_add_tile(context->sink, qp_level_grid(context->scene->level).kind, context->foot,
                      context->colour, 1 - context->figure->shrink);
    return (QpSprite){0};
}
