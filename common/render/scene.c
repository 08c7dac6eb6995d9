#include "render/scene.h"

#include "model/cells.h"
#include "model/theme.h"
#include "render/model-choice.h"
#include "render/relief.h"
#include "rules/terrain.h"

enum {
    MAX_ART_SURFACES = 32,
};

/* Serial numbers are unique among all scenes, so that a renderer can go from one to another. */
static guint next_serial(void)
{
    static guint last;
    return ++last;
}

static void release_model(gpointer model)
{
    if (model != NULL)
        qp_model_3d_unref(model);
}

QpScene *qp_scene_new(void)
{
    QpScene *self = g_new0(QpScene, 1);
    self->camera = (QpCamera){.pitch = QP_PITCH_TABLETOP, .distance = 20};
    self->theme = qp_theme_preset_style(QP_THEME_DAY);
    self->terrain_looks = g_array_new(FALSE, FALSE, sizeof(QpTerrainLook));
    self->figures = g_array_new(FALSE, FALSE, sizeof(QpFigure));
    self->billboards = g_array_new(FALSE, FALSE, sizeof(QpBillboard));
    self->ghosts = g_array_new(FALSE, FALSE, sizeof(QpFigure));
    self->beams = g_array_new(FALSE, FALSE, sizeof(QpBeam));
    self->arrows = g_array_new(FALSE, FALSE, sizeof(QpArrow));
    self->forecasts = g_array_new(FALSE, FALSE, sizeof(QpForecast));
    self->bursts = g_array_new(FALSE, FALSE, sizeof(QpBurst));
    self->models = g_hash_table_new_full(NULL, NULL, NULL, release_model);
    self->fixed_marks = qp_marks_new();
    self->marks.box = QP_EMPTY_BOX;
    self->pointer.cell = QP_NO_CELL;
    return self;
}

void qp_scene_free(QpScene *self)
{
    g_clear_pointer(&self->level, qp_level_free);
    g_clear_pointer(&self->index, qp_index_free);
    g_array_unref(self->terrain_looks);
    g_array_unref(self->figures);
    g_array_unref(self->billboards);
    g_array_unref(self->ghosts);
    g_array_unref(self->beams);
    g_array_unref(self->arrows);
    g_array_unref(self->forecasts);
    g_array_unref(self->bursts);
    g_hash_table_unref(self->models);
    g_array_unref(self->fixed_marks);
    g_clear_pointer(&self->goals, g_array_unref);
    g_free(self->marks.texels);
    g_free(self);
}

static void update_fixed_marks(QpScene *self)
{
    g_clear_pointer(&self->goals, g_array_unref);
    self->goals = qp_level_goals(self->level);
    g_array_set_size(self->fixed_marks, 0);
    for (guint i = 0; i < qp_level_count(self->level, QP_SECTION_SCENARIO); i++) {
        const QpRecord *record = qp_level_get(self->level, QP_SECTION_SCENARIO, i);
        const QpZone *zone = qp_as_zone(record);
        if (qp_as_goal(record) != NULL)
            qp_marks_add(self->fixed_marks, qp_as_goal(record)->at, QP_MARK_GOAL);
        if (zone == NULL || (zone->hidden && !self->shows_editing_aids))
            continue;
        g_autoptr(GArray) cells = qp_cells_expand(zone->cells, qp_level_grid(self->level));
        qp_marks_add_all(self->fixed_marks, cells, QP_MARK_ZONE);
    }
}

/*
 * Gives each terrain's art a tile number. With more images the tiles are smaller, so that they
 * still fit in a few texture layers.
 */
static void number_art(QpScene *self)
{
    QpTerrainLook *looks = (QpTerrainLook *)self->terrain_looks->data;

    self->n_tiles = 0;
    for (guint i = 0; i < self->terrain_looks->len; i++)
        looks[i].tile = looks[i].art != 0 ? self->n_tiles++ : 0;
    self->tiles_per_side = 2;
    while (self->tiles_per_side * self->tiles_per_side * MAX_ART_SURFACES < self->n_tiles)
        self->tiles_per_side *= 2;
    for (guint i = 0; i < self->terrain_looks->len; i++)
        looks[i].per_side = looks[i].art != 0 ? self->tiles_per_side : 0;
}

static void look_up_terrain_looks(QpScene *self)
{
    self->looks_serial = next_serial();
    g_hash_table_remove_all(self->models);
    g_array_set_size(self->terrain_looks, 0);
    for (int i = 0; i < qp_index_count(self->index, &qp_terrain_type); i++) {
        QpTerrainLook look = qp_terrain_look(
            self->index, (const QpTerrain *)qp_index_get(self->index, &qp_terrain_type, i));
        g_array_append_val(self->terrain_looks, look);
    }
    number_art(self);
}

static void update_looks(QpScene *self)
{
    g_clear_pointer(&self->index, qp_index_free);
    self->index = qp_index_new(self->level);
    look_up_terrain_looks(self);
}

void qp_scene_set_theme(QpScene *self, QpThemeStyle theme)
{
    self->theme = theme;
}

void qp_scene_refresh_art(QpScene *self)
{
    if (self->level != NULL)
        look_up_terrain_looks(self);
}

static QpFigure figure_of(QpPiece piece, QpPieceInfo piece_info, QpGridKind kind)
{
    float on_goal = piece_info.is_on_goal;
    return (QpFigure){piece,           piece_info,
                      .opacity = 1,    .facing_angle = qp_layout_angle(kind, piece_info.facing),
                      .glow = on_goal, .shrink = 0.14F * on_goal};
}

QpFigure qp_figure_in(const QpState *state, int piece)
{
    return figure_of(state->pieces[piece], qp_state_piece_info(state, piece),
                     state->setup->grid.kind);
}

QpFigure qp_scene_figure_for(const QpScene *self, const QpRecord *piece)
{
    QpCell at = ((const QpPlaced *)piece)->at;
    bool is_on_goal =
        qp_piece_type_of(piece->type)->fills_goals && qp_cells_contain(self->goals, at);
    QpFigure figure = figure_of(
        qp_piece_from_record(piece, self->index),
        (QpPieceInfo){.facing = QP_DEFAULT_FACING, .is_on_goal = is_on_goal, .source = piece},
        qp_level_grid(self->level).kind);

    if (figure.piece.card >= 0) {
        QpCard card =
            qp_unit_card(qp_as_unit(piece), (const QpCard *)qp_index_get(self->index, &qp_card_type,
                                                                         figure.piece.card));
        figure.piece_info = (QpPieceInfo){card.hp, card.hp};
    }
    return figure;
}

/* Each row that a figure stands nearer makes up for about a cell of its height. */
static float headroom_for(const QpScene *self, QpPiece piece)
{
    if (piece.card < 0 || piece.at.y > 1)
        return 0;

    const QpCard *card = qp_as_card(qp_index_record(self->index, &qp_card_type, piece.card));
    int size = card->model == NULL ? qp_card_figure_design(card).size : 100;
    return 1.2F * (float)(MIN(size, QP_MAX_FIGURE_SIZE) - 100) / 100 - (float)MAX(piece.at.y, 0);
}

void qp_scene_show_level(QpScene *self, const QpLevel *level)
{
    g_autoptr(QpLevel) old = self->level;
    self->level = qp_level_copy(level);
    self->camera.highest_ground =
        QP_HEIGHT_STEP * (float)qp_board_height_limit(qp_level_board(level));

    bool same_looks = old != NULL && qp_level_same_names(old, level) &&
                      qp_level_same_section(old, level, QP_SECTION_LEGEND);
    if (!same_looks)
        update_looks(self);
    if (!same_looks || !qp_grid_equal(qp_level_grid(old), qp_level_grid(level)))
        update_fixed_marks(self);
    if (same_looks && qp_level_same_section(old, level, QP_SECTION_PIECES))
        return;

    g_array_set_size(self->figures, qp_level_count(level, QP_SECTION_PIECES));
    self->camera.headroom = 0;
    for (guint i = 0; i < self->figures->len; i++) {
        QpFigure figure = qp_scene_figure_for(self, qp_level_get(level, QP_SECTION_PIECES, i));
        g_array_index(self->figures, QpFigure, i) = figure;
        self->camera.headroom = fmaxf(self->camera.headroom, headroom_for(self, figure.piece));
    }
}

void qp_scene_clear_transients(QpScene *self)
{
    g_array_set_size(self->ghosts, 0);
    g_array_set_size(self->billboards, 0);
    g_array_set_size(self->beams, 0);
    g_array_set_size(self->arrows, 0);
    g_array_set_size(self->forecasts, 0);
    g_array_set_size(self->bursts, 0);
}

void qp_scene_add_text(QpScene *self, QpCell cell, const char *text, QpRgb colour, float rise,
                       float height)
{
    QpBillboard label = {
        {QP_PICTURE_TEXT, {.colour = colour}, .words = g_quark_from_string(text)},
        qp_vec3_along(qp_relief_point(self, cell), qp_camera_projection(&self->camera).up, rise),
        height,
        1};

    g_array_append_val(self->billboards, label);
}

void qp_scene_show_state(QpScene *self, const QpState *state)
{
    if (state->setup->mutable_slots != NULL) {
        g_autoptr(QpLevel) ground = qp_level_copy(self->level);
        if (qp_state_copy_terrain_to_level(state, ground))
            qp_scene_show_level(self, ground);
    }
    qp_scene_clear_transients(self);
    g_array_set_size(self->figures, (guint)state->n_pieces);
    for (int i = 0; i < state->n_pieces; i++)
        g_array_index(self->figures, QpFigure, i) = qp_figure_in(state, i);
}

void qp_scene_set_marks(QpScene *self, const GArray *marks)
{
    g_autoptr(GArray) all = qp_marks_new();

    for (guint i = 0; i < self->fixed_marks->len; i++) {
        const QpMark *mark = &g_array_index(self->fixed_marks, QpMark, i);
        if (qp_board_get(qp_level_board(self->level), mark->cell) != QP_NO_TERRAIN)
            g_array_append_vals(all, mark, 1);
    }
    if (marks != NULL)
        g_array_append_vals(all, marks->data, marks->len);
    qp_mark_map_fill(&self->marks, qp_level_grid(self->level), all);
    self->marks_serial = next_serial();
}

QpTerrainLook qp_scene_terrain_look(const QpScene *self, gunichar symbol)
{
    int terrain = qp_index_terrain_of(self->index, symbol);
    return terrain >= 0 ? g_array_index(self->terrain_looks, QpTerrainLook, terrain)
                        : qp_terrain_look(NULL, NULL);
}

static const QpTerrain *terrain_of(const QpScene *self, gunichar symbol)
{
    int terrain = qp_index_terrain_of(self->index, symbol);
    return terrain >= 0 ? qp_as_terrain(qp_index_record(self->index, &qp_terrain_type, terrain))
                        : NULL;
}

bool qp_scene_is_passable(const QpScene *self, gunichar symbol)
{
    const QpTerrain *terrain = terrain_of(self, symbol);
    return terrain != NULL && terrain->passable;
}

/* Models are made when they are first shown, since a library may have many that a level lacks. */
static const QpModel3d *model_of(const QpScene *self, const QpRecord *record)
{
    gpointer model = NULL;

    if (!g_hash_table_lookup_extended(self->models, record, NULL, &model)) {
        model = qp_as_card(record) != NULL
                    ? qp_model_for_card(self->index, qp_as_card(record))
                    : qp_model_for_terrain(self->index, qp_as_terrain(record));
        g_hash_table_insert(self->models, (gpointer)record, model);
    }
    return model;
}

const QpModel3d *qp_scene_terrain_model(const QpScene *self, gunichar symbol)
{
    const QpTerrain *terrain = terrain_of(self, symbol);
    return terrain != NULL ? model_of(self, &terrain->named.record) : NULL;
}

const QpModel3d *qp_scene_card_model(const QpScene *self, int card)
{
    return card >= 0 ? model_of(self, qp_index_record(self->index, &qp_card_type, card)) : NULL;
}

const QpForecast *qp_scene_forecast_at(const QpScene *self, QpCell cell)
{
    for (guint i = 0; i < self->forecasts->len; i++) {
        if (qp_cell_equal(g_array_index(self->forecasts, QpForecast, i).cell, cell))
            return &g_array_index(self->forecasts, QpForecast, i);
    }
    return NULL;
}

const QpForecast *qp_scene_forecast_for_side(const QpScene *self, int side)
{
    for (guint i = 0; i < self->forecasts->len; i++) {
        if (g_array_index(self->forecasts, QpForecast, i).side == side)
            return &g_array_index(self->forecasts, QpForecast, i);
    }
    return NULL;
}

void qp_scene_show_start(QpScene *self, const QpSetup *setup)
{
    g_autoptr(QpState) state = qp_state_new(setup, qp_level_attributes(setup->level)->seed);

    qp_scene_show_level(self, setup->level);
    qp_scene_set_theme(self, qp_theme_style_of(setup->level, NULL));
    qp_scene_show_state(self, state);
    qp_scene_set_marks(self, NULL);
}
