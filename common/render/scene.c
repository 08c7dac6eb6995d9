#include "render/scene.h"

QpScene *qp_scene_new(void)
{
    QpScene *self = g_new0(QpScene, 1);
    self->camera = (QpCamera){.pitch = QP_PITCH_TABLETOP, .distance = 20};
    self->terrain_looks = g_array_new(FALSE, FALSE, sizeof(QpTerrainLook));
    self->figures = g_array_new(FALSE, FALSE, sizeof(QpFigure));
    self->effects = g_array_new(FALSE, FALSE, sizeof(QpEffect));
    self->ghost.piece.at = QP_NO_CELL;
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
    g_array_unref(self->effects);
    g_free(self->marks.texels);
    g_free(self);
}

static void update_looks(QpScene *self)
{
    g_clear_pointer(&self->index, qp_index_free);
    self->index = qp_index_new(self->level);
    self->looks_serial++;

    g_array_set_size(self->terrain_looks, 0);
    for (int i = 0; i < qp_index_count(self->index, &qp_terrain_type); i++) {
        QpTerrainLook look =
            qp_terrain_look((const QpTerrain *)qp_index_get(self->index, &qp_terrain_type, i));
        g_array_append_val(self->terrain_looks, look);
    }
}

QpFigure qp_scene_figure_for(const QpScene *self, const QpRecord *piece)
{
    QpFigure figure = {qp_piece_from_record(piece, self->index), .opacity = 1};
    if (figure.piece.card >= 0) {
        int hp = ((const QpCard *)qp_index_get(self->index, &qp_card_type, figure.piece.card))->hp;
        figure.vitals = (QpVitals){hp, hp};
    }
    return figure;
}

void qp_scene_show_level(QpScene *self, const QpLevel *level)
{
    g_autoptr(QpLevel) old = self->level;
    self->level = qp_level_copy(level);

    bool same_looks = old != NULL && qp_level_same_names(old, level) &&
                      qp_level_same_section(old, level, QP_SECTION_LEGEND);
    if (!same_looks)
        update_looks(self);
    if (same_looks && qp_level_same_section(old, level, QP_SECTION_PIECES))
        return;

    g_array_set_size(self->figures, qp_level_count(level, QP_SECTION_PIECES));
    for (guint i = 0; i < self->figures->len; i++) {
        g_array_index(self->figures, QpFigure, i) =
            qp_scene_figure_for(self, qp_level_get(level, QP_SECTION_PIECES, i));
    }
}

void qp_scene_show_state(QpScene *self, const QpState *state)
{
    g_array_set_size(self->effects, 0);
    g_array_set_size(self->figures, (guint)state->n_pieces);
    for (int i = 0; i < state->n_pieces; i++) {
        g_array_index(self->figures, QpFigure, i) =
            (QpFigure){state->pieces[i], state->setup->ruleset->vitals(state, i), .opacity = 1};
    }
}

void qp_scene_set_marks(QpScene *self, const GArray *marks)
{
    qp_mark_map_fill(&self->marks, qp_level_grid(self->level), marks);
    self->marks_serial++;
}

QpTerrainLook qp_scene_terrain_look(const QpScene *self, gunichar symbol)
{
    int terrain = qp_index_terrain_of(self->index, symbol);
    return terrain >= 0 ? g_array_index(self->terrain_looks, QpTerrainLook, terrain)
                        : qp_terrain_look(NULL);
}
