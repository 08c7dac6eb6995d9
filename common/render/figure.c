#include "render/figure.h"

#include "render/piece-look.h"
#include "render/relief.h"

static const float smallest_dot_pixels = 3;

/* Text over the board is never drawn smaller than it would be on cells of this many pixels. */
static const float smallest_text_scale = 52;

QpDrawList qp_draw_list(void)
{
    return (QpDrawList){g_array_new(FALSE, FALSE, sizeof(QpInstance)), qp_decals_new(),
                        g_array_new(FALSE, FALSE, sizeof(QpSprite))};
}

void qp_draw_list_empty(QpDrawList *self)
{
    g_array_set_size(self->instances, 0);
    g_array_set_size(self->decals, 0);
    g_array_set_size(self->sprites, 0);
    g_clear_pointer(&self->occupied, g_array_unref);
}

void qp_draw_list_clear(QpDrawList *self)
{
    g_array_unref(self->instances);
    g_array_unref(self->decals);
    g_array_unref(self->sprites);
    g_clear_pointer(&self->occupied, g_array_unref);
}

static bool is_in_view(const QpProjection *projection, vec2s point, float margin)
{
    return point.x > -margin && point.x < projection->viewport.x + margin && point.y > -margin &&
           point.y < projection->viewport.y + margin;
}

void qp_figure_build(const QpFigure *figure, const QpScene *scene, const QpProjection *projection,
                     QpDrawList *list)
{
    const QpPiece *piece = &figure->piece;
    if (!qp_cell_is_set(piece->at) || figure->shrink >= 1 || figure->opacity <= 0)
        return;

    vec3s foot = glms_vec3_add(qp_layout_centre(qp_level_grid(scene->level).kind, piece->at),
                               figure->offset);
    vec2s point = qp_projection_to_screen(projection, foot);
    float scale = qp_projection_scale_at(projection, foot);
    float reach = QP_MAX_MODEL_HEIGHT + scene->camera.highest_ground;
    const QpPieceLook *look = piece->type->look;
    if (scale == 0 || !is_in_view(projection, point, reach * scale) || look->build == NULL)
        return;

    QpRgb colour = qp_piece_colour(scene->index, piece, figure->piece_info.source);
    if (look->tint != NULL)
        colour = look->tint(figure, scene, colour, qp_mark_map_get(&scene->marks, piece->at));
    if (scale >= QP_DETAIL_SCALE) {
        foot.y += qp_relief_column(scene, piece->at).top;
        look->build(&(QpFigureContext){figure, scene, projection, list, foot, colour});
        return;
    }

    QpSprite dot = {.picture = {QP_PICTURE_DOT, {.colour = colour}},
                    .centre = point,
                    .height = MAX(0.8F * scale, smallest_dot_pixels),
                    .opacity = figure->opacity};
    g_array_append_val(list->sprites, dot);
}

static void add_billboard(const QpBillboard *billboard, const QpProjection *projection,
                          GArray *sprites)
{
    float scale = qp_projection_scale_at(projection, billboard->position);
    QpSprite sprite = {.picture = billboard->picture,
                       .centre = qp_projection_to_screen(projection, billboard->position),
                       .height = billboard->height * MAX(scale, smallest_text_scale),
                       .opacity = billboard->opacity};

    if (scale > 0 && sprite.opacity > 0)
        g_array_append_val(sprites, sprite);
}

void qp_figures_build(const QpScene *scene, const QpProjection *projection, QpDrawList *list)
{
    for (guint i = 0; i < scene->figures->len; i++)
        qp_figure_build(&g_array_index(scene->figures, QpFigure, i), scene, projection, list);
    for (guint i = 0; i < scene->ghosts->len; i++)
        qp_figure_build(&g_array_index(scene->ghosts, QpFigure, i), scene, projection, list);
    for (guint i = 0; i < scene->billboards->len; i++)
        add_billboard(&g_array_index(scene->billboards, QpBillboard, i), projection, list->sprites);
}

bool qp_sprite_contains(const QpSprite *self, vec2s point)
{
    float height = self->height / (1 + 2 * QP_CARD_MARGIN);
    return self->gauge.max_hp == 0 && self->picture.kind == QP_PICTURE_CARD &&
           fabsf(point.y - self->centre.y) < height / 2 &&
           fabsf(point.x - self->centre.x) < height * QP_CARD_ASPECT / 2;
}
