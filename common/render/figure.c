#include "render/figure.h"

#include "render/piece-look.h"

static const float smallest_dot_pixels = 3;

static bool is_in_view(const QpProjection *projection, vec2s point, float margin)
{
    return point.x > -margin && point.x < projection->viewport.x + margin && point.y > -margin &&
           point.y < projection->viewport.y + margin;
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
    const QpPieceLook *look = piece->type->look;
    if (scale == 0 || !is_in_view(projection, point, 1.5F * scale) || look->build == NULL)
        return (QpSprite){0};

    QpRgb colour = qp_piece_colour(scene->index, piece, figure->piece_info.source);
    if (look->tint != NULL)
        colour = look->tint(figure, scene, colour, qp_mark_map_get(&scene->marks, piece->at));
    if (scale >= QP_DETAIL_SCALE)
        return look->build(&(QpFigureContext){figure, scene, projection, sink, foot, colour});

    return (QpSprite){.picture = {QP_PICTURE_DOT, {.colour = colour}},
                      .centre = point,
                      .height = MAX(0.8F * scale, smallest_dot_pixels),
                      .opacity = figure->opacity};
}

QpSprite qp_billboard_build(const QpBillboard *billboard, const QpProjection *projection)
{
    return (QpSprite){.picture = billboard->picture,
                      .centre = qp_projection_to_screen(projection, billboard->position),
                      .height = billboard->height *
                                qp_projection_scale_at(projection, billboard->position),
                      .opacity = billboard->opacity};
}

bool qp_sprite_contains(const QpSprite *self, vec2s point)
{
    float height = self->height / (1 + 2 * QP_CARD_MARGIN);
    return self->picture.kind == QP_PICTURE_CARD && fabsf(point.y - self->centre.y) < height / 2 &&
           fabsf(point.x - self->centre.x) < height * QP_CARD_ASPECT / 2;
}
