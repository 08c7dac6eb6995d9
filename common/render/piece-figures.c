#include "render/piece-figures.h"

#include "model/cells.h"
#include "render/lighting.h"
#include "render/model-choice.h"
#include "render/noise.h"
#include "render/piece-models.h"

static const float card_height = 0.8F;
static const float scale_on_counter = 0.85F;

/* How far a sprite is brought toward the camera, to keep it clear of the model under it. */
static const float sprite_clearance = 0.5F;

/* In pixels. */
static const float smallest_scale_with_gauge = 16;
static const float smallest_gauge = 13;
static const float largest_gauge = 24;

/* A figure of this size, in percent, can hide the piece behind it, and is then seen through. */
static const int smallest_size_that_hides = 180;
static const float see_through_opacity = 0.55F;

/* At rest a character is turned this far from the camera, which shows more of its outline. */
static const float resting_turn = 0.5F;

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

static QpRgb highlight_of(const QpFigureContext *context)
{
    return qp_mark_highlight_colour(
        qp_mark_map_get(&context->scene->marks, context->figure->piece.at));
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

static const QpCard *card_of(const QpFigureContext *context)
{
    return qp_as_card(
        qp_index_record(context->scene->index, &qp_card_type, context->figure->piece.card));
}

static QpCardLook card_look_of(const QpFigureContext *context)
{
    const QpPiece *piece = &context->figure->piece;
    return qp_card_look_in(context->scene->index, piece->card, piece->side);
}

/* Returns the point on the ground under a figure, which may be in the air. */
static vec3s ground_under(const QpFigureContext *context)
{
    return glms_vec3_sub(context->foot, qp_vec3(0, context->figure->lift, 0));
}

static void add_ground_decal(const QpFigureContext *context, float radius, QpDecalStyle style)
{
    style.opacity *= context->figure->opacity;
    qp_decals_add_level(context->list->decals, ground_under(context), radius, style);
}

/* Without true shadows, this one is darker and lies away from the sun. */
static void add_soft_shadow(const QpFigureContext *context, float radius, float squareness)
{
    bool is_only_shadow = !context->list->has_true_shadows;
    vec3s sun = qp_lighting_of(&context->scene->theme).toward_sun;
    vec3s centre =
        qp_vec3_along(ground_under(context), qp_vec3(sun.x, 0, sun.z), is_only_shadow ? -0.12F : 0);

    qp_decals_add_level(context->list->decals, centre, radius * (1 - context->figure->shrink),
                        (QpDecalStyle){{squareness, 0.45F, 0},
                                       0x0c1020,
                                       (is_only_shadow ? 0.5F : 0.3F) * context->figure->opacity});
}

static QpInstance instance_of(const QpFigureContext *context, const QpModel3d *model, float angle)
{
    const QpFigure *figure = context->figure;
    QpInstance instance =
        qp_instance(model, context->foot, angle, 1 - figure->shrink, context->colour);

    instance.opacity = figure->opacity;
    instance.highlight = qp_rgb_scale(0xffffff, figure->flash);
    instance.fill = 1;
    return instance;
}

static void add_instance(const QpFigureContext *context, QpInstance instance)
{
    g_array_append_val(context->list->instances, instance);
}

/* Sets the clip and its time. A model without a clip for the motion stays in its idle one. */
static void pose(QpInstance *instance, const QpFigure *figure, float idle_time)
{
    QpMotion motion = figure->motion;
    if (motion == QP_MOTION_PUSH && qp_model_3d_clip(instance->model, motion) == NULL)
        motion = QP_MOTION_WALK;
    if (qp_model_3d_clip(instance->model, motion) == NULL)
        motion = QP_MOTION_IDLE;

    instance->clip = qp_model_3d_clip(instance->model, motion);
    if (instance->clip == NULL || instance->clip->duration <= 0)
        return;

    float duration = instance->clip->duration;
    if (motion == QP_MOTION_IDLE || motion == QP_MOTION_CHEER) {
        /* Each figure has a pace of its own, so that a crowd does not move in step. */
        float pace = 0.85F + 0.3F * qp_noise(figure->piece.at.x, figure->piece.at.y, 0);
        instance->time = fmodf(idle_time * pace + figure->motion_progress * duration, duration);
    } else if (motion == QP_MOTION_WALK || motion == QP_MOTION_PUSH) {
        instance->time = duration * (figure->motion_progress - floorf(figure->motion_progress));
    } else {
        instance->time = duration * figure->motion_progress;
    }
}

/* From above only a character's head would show, so it leans back while staying over its cell. */
static void lean_toward_camera(QpInstance *instance, const QpFigureContext *context)
{
    float lean = MAX(context->scene->camera.pitch - QP_PITCH_TABLETOP, 0);
    vec3s right = context->projection->right;
    vec3s toward_camera = qp_vec3(-right.z, 0.5F, right.x);

    instance->matrix.col[3] = GLMS_VEC4_BLACK;
    instance->matrix = glms_mat4_mul(glms_rotate_make(-lean, right), instance->matrix);
    instance->matrix.col[3] =
        glms_vec4(qp_vec3_along(context->foot, toward_camera, 0.36F * sinf(lean)), 1);
}

void qp_figure_add_character(const QpFigureContext *context, const QpModel3d *model, float angle)
{
    const QpFigure *figure = context->figure;
    QpInstance instance = instance_of(context, model, angle);
    bool is_resting = figure->piece_info.spent && figure->motion == QP_MOTION_IDLE;

    lean_toward_camera(&instance, context);
    pose(&instance, figure, is_resting ? 0 : context->list->time);
    instance.greyness = is_resting ? 1 : 0;
    instance.highlight = MAX(instance.highlight, qp_rgb_scale(highlight_of(context), 0.16F));
    add_instance(context, instance);
    add_soft_shadow(context, 0.42F, 0);
    if (model->lamp_colour != 0)
        add_ground_decal(context, 1.3F,
                         (QpDecalStyle){QP_DECAL_GLOW, model->lamp_colour,
                                        0.003F * (float)context->scene->theme.lamps, true});
}

/* From above, the card lies centred on its base. As the camera comes down, it rises to stand. */
static void add_standee(const QpFigureContext *context)
{
    bool is_spent = context->figure->piece_info.spent;
    vec3s up = context->projection->up;
    float rise = MIN(1.3F * up.y, 1) * (card_height / 2 + 0.04F);
    QpPicture card = {QP_PICTURE_CARD, card_look_of(context), .dimmed = is_spent,
                      .halo = highlight_of(context)};
    QpSprite sprite = sprite_at(context, card, qp_vec3_along(context->foot, up, rise),
                                card_height * (1 + 2 * QP_CARD_MARGIN));
    QpInstance base = instance_of(context, qp_base_model(), 0);

    base.greyness = is_spent ? 1 : 0;
    add_instance(context, base);
    add_soft_shadow(context, 0.5F, 0);
    g_array_append_val(context->list->sprites, sprite);
}

static void add_gauge(const QpFigureContext *context)
{
    const QpFigure *figure = context->figure;
    const QpPieceInfo *info = &figure->piece_info;
    const QpProjection *projection = context->projection;
    float scale = qp_projection_scale_at(projection, context->foot);
    if (info->max_hp <= 0 || figure->motion == QP_MOTION_CHEER || scale < smallest_scale_with_gauge)
        return;

    const QpForecast *forecast = qp_scene_forecast_at(context->scene, figure->piece.at);
    QpSprite sprite = {
        .centre = qp_projection_to_screen(
            projection, qp_vec3_along(ground_under(context), projection->up, -0.29F)),
        .height = glm_clamp(0.27F * scale, MIN(smallest_gauge, scale / 3), largest_gauge),
        .opacity = figure->opacity,
        .gauge = {info->hp, info->max_hp, forecast != NULL ? forecast->worst_hp : info->hp,
                  forecast != NULL ? forecast->best_hp : info->hp, info->statuses, context->colour},
    };
    g_array_append_val(context->list->sprites, sprite);
}

/* The first side looks to the right of the camera and the others to the left, until they act. */
static float angle_of_character(const QpFigureContext *context)
{
    const QpFigure *figure = context->figure;
    float resting = GLM_PI_2f - context->scene->camera.yaw +
                    (figure->piece.side == 0 ? -resting_turn : resting_turn);

    return resting + figure->turned * remainderf(figure->facing_angle - resting, 2 * GLM_PIf);
}

/* A designer's own model keeps its colours, so a flag in its side's colour stands beside it. */
static void add_pennant(const QpFigureContext *context)
{
    QpFigureContext beside = *context;

    beside.foot = qp_vec3_along(context->foot, context->projection->right, -0.4F);
    QpInstance pennant =
        instance_of(&beside, qp_pennant_model(), GLM_PI_2f - context->scene->camera.yaw);
    lean_toward_camera(&pennant, &beside);
    add_instance(context, pennant);
}

/* An arrow over its head shows which unit the next click will hit. */
static void add_aiming_arrow(const QpFigureContext *context)
{
    QpPicture arrow = {QP_PICTURE_TEXT,
                       {.colour = qp_mark_highlight_colour(QP_MARK_HIT)},
                       .words = g_quark_from_static_string("▼")};
    QpSprite sprite = sprite_at(
        context, arrow, qp_vec3_along(context->foot, context->projection->up, 0.92F), 0.55F);

    sprite.depth = 0;
    g_array_append_val(context->list->sprites, sprite);
    add_ground_decal(context, 0.5F, (QpDecalStyle){{0, 0, 0.78F}, arrow.look.colour, 1});
}

static bool is_occupied(const QpFigureContext *context, QpCell cell)
{
    const GArray *figures = context->scene->figures;
    QpDrawList *list = context->list;

    if (list->occupied == NULL) {
        GArray *cells = g_array_sized_new(FALSE, FALSE, sizeof(QpCell), figures->len);
        for (guint i = 0; i < figures->len; i++)
            g_array_append_val(cells, g_array_index(figures, QpFigure, i).piece.at);
        list->occupied = qp_cells_sort_unique(cells);
    }
    return qp_cell_is_set(cell) && qp_cells_contain(list->occupied, cell);
}

static bool hides_a_piece(const QpFigureContext *context)
{
    const QpCard *card = card_of(context);
    if (card->model != NULL || qp_card_figure_design(card).size < smallest_size_that_hides)
        return false;

    QpGridKind kind = qp_level_grid(context->scene->level).kind;
    vec3s right = context->projection->right;
    vec3s away = qp_vec3(right.z, 0, -right.x);
    for (int side = 0; side < qp_grid_directions(kind); side++) {
        if (glms_vec3_dot(qp_layout_direction_vector(kind, side), away) > 0.6F &&
            is_occupied(context, qp_grid_step(kind, context->figure->piece.at, side)))
            return true;
    }
    return false;
}

void qp_figure_build_card(const QpFigureContext *context)
{
    const QpModel3d *model = qp_scene_card_model(context->scene, context->figure->piece.card);
    float strength = context->figure->piece_info.spent ? 0.45F : 1;

    if (model == NULL) {
        add_standee(context);
    } else {
        QpFigure figure = *context->figure;
        QpFigureContext shown = *context;
        figure.opacity *= hides_a_piece(context) ? see_through_opacity : 1;
        shown.figure = &figure;
        qp_figure_add_character(&shown, model, angle_of_character(context));
        add_ground_decal(context, 0.38F,
                         (QpDecalStyle){QP_DECAL_CIRCLE, context->colour, 0.4F * strength});
        add_ground_decal(
            context, 0.4F,
            (QpDecalStyle){{0, 0, 0.82F}, qp_rgb_mix(context->colour, 0xffffff, 0.2F), strength});
    }
    if (model != NULL && qp_model_name_is_file(card_of(context)->model))
        add_pennant(context);
    if (qp_mark_map_get(&context->scene->marks, context->figure->piece.at) == QP_MARK_HIT)
        add_aiming_arrow(context);
    add_gauge(context);
}

QpRgb qp_counter_underside_colour(const QpIndex *index, int side)
{
    return qp_side_colour_in(index,
                             side >= 0 ? (side + 1) % qp_index_count(index, &qp_side_type) : -1);
}

static void add_half_counter(const QpFigureContext *context, QpRgb colour, float roll)
{
    QpInstance half = instance_of(context, qp_half_counter_model(), GLM_PI_2f);

    half.tint = colour;
    half.matrix = glms_rotate_z(glms_translate_y(half.matrix, QP_COUNTER_HEIGHT / 2), roll);
    add_instance(context, half);
}

static void add_token(const QpFigureContext *context, int combo)
{
    QpPicture token = {QP_PICTURE_TOKEN, card_look_of(context), .value = combo,
                       .statuses = context->figure->piece_info.statuses};
    QpSprite sprite =
        sprite_at(context, token, glms_vec3_add(context->foot, qp_vec3(0, 0.18F, 0)), 0.66F);

    sprite.opacity *= cosf(context->figure->roll);
    g_array_append_val(context->list->sprites, sprite);
}

/* The character shrinks away as its counter turns over. */
static void add_character_on_counter(const QpFigureContext *context, const QpModel3d *model,
                                     int combo)
{
    QpFigure small = *context->figure;
    QpFigureContext on_counter = *context;
    QpPicture badge = {QP_PICTURE_BADGE,
                       {.colour = context->colour},
                       .value = combo,
                       .statuses = small.piece_info.statuses};
    vec3s corner = qp_vec3_along(qp_vec3_along(context->foot, context->projection->right, 0.29F),
                                 context->projection->up, -0.18F);

    small.shrink = 1 - scale_on_counter * MAX(cosf(small.roll), 0);
    on_counter.figure = &small;
    on_counter.foot.y += QP_COUNTER_HEIGHT;
    qp_figure_add_character(&on_counter, model, angle_of_character(context));
    if (combo > 0 || badge.statuses > 0) {
        QpSprite sprite = sprite_at(context, badge, corner, 0.36F);
        sprite.depth = 0;
        sprite.opacity *= cosf(small.roll);
        g_array_append_val(context->list->sprites, sprite);
    }
}

void qp_figure_build_counter(const QpFigureContext *context)
{
    const QpFigure *figure = context->figure;
    const QpIndex *index = context->scene->index;

    add_half_counter(context, context->colour, figure->roll);
    add_half_counter(context, qp_counter_underside_colour(index, figure->piece.side),
                     figure->roll + GLM_PIf);
    add_soft_shadow(context, 0.52F, 0);
    if (figure->piece.card < 0)
        return;

    const QpModel3d *model = qp_scene_card_model(context->scene, figure->piece.card);
    int combo = card_of(context)->combo;
    if (model != NULL)
        add_character_on_counter(context, model, combo);
    else
        add_token(context, combo);
}

void qp_figure_build_box(const QpFigureContext *context)
{
    float glow = context->figure->glow;

    add_instance(context, instance_of(context, qp_box_model(), GLM_PI_2f));
    add_soft_shadow(context, 0.56F, 0.7F);
    if (glow > 0)
        add_ground_decal(context, 0.85F,
                         (QpDecalStyle){QP_DECAL_GLOW, context->colour, 0.8F * glow, true});
}

void qp_figure_build_tile(const QpFigureContext *context)
{
    add_instance(
        context,
        instance_of(context, qp_tile_model(qp_level_grid(context->scene->level).kind), GLM_PI_2f));
    add_soft_shadow(context, 0.6F, 0.3F);
}
