#include "render/gl/drawn-board.h"

#include <string.h>

typedef struct {
    QpTerrainLook look;
    bool is_passable;
    QpModel3d *model; /* or NULL. This reference keeps alive the props in the scenery's meshes. */
} SymbolLook;

static void free_look(gpointer data)
{
    SymbolLook *look = data;

    g_clear_pointer(&look->model, qp_model_3d_unref);
    g_free(look);
}

static SymbolLook *look_of(const QpScene *scene, gunichar symbol)
{
    const QpModel3d *model = qp_scene_terrain_model(scene, symbol);
    SymbolLook *look = g_new(SymbolLook, 1);

    *look = (SymbolLook){qp_scene_terrain_look(scene, symbol), qp_scene_is_passable(scene, symbol),
                         model != NULL ? qp_model_3d_ref(model) : NULL};
    return look;
}

/* NULL stands for a symbol without a legend. */
static bool are_same(const SymbolLook *a, const SymbolLook *b)
{
    const SymbolLook missing = {qp_terrain_look(NULL, NULL)};

    a = a != NULL ? a : &missing;
    b = b != NULL ? b : &missing;
    return memcmp(&a->look, &b->look, sizeof a->look) == 0 && a->is_passable == b->is_passable &&
           a->model == b->model;
}

/* Whether a symbol of `these` that is on the old board has another look in `those`. */
static bool any_differs(GHashTable *these, GHashTable *those, const QpBoard *old)
{
    GHashTableIter iter;
    gpointer symbol = NULL;
    gpointer look = NULL;

    g_hash_table_iter_init(&iter, these);
    while (g_hash_table_iter_next(&iter, &symbol, &look)) {
        if (!are_same(look, g_hash_table_lookup(those, symbol)) &&
            qp_board_holds(old, GPOINTER_TO_UINT(symbol)))
            return true;
    }
    return false;
}

/* Records each symbol's look. Returns whether one on the old board has changed. */
static bool update_looks(QpDrawnBoard *self, const QpScene *scene)
{
    g_autoptr(GHashTable) old = self->looks;

    self->looks = g_hash_table_new_full(NULL, NULL, NULL, free_look);
    self->looks_serial = scene->looks_serial;
    for (guint i = 0; i < qp_level_count(scene->level, QP_SECTION_LEGEND); i++) {
        gunichar symbol = qp_as_legend(qp_level_get(scene->level, QP_SECTION_LEGEND, i))->symbol;
        g_hash_table_insert(self->looks, GUINT_TO_POINTER(symbol), look_of(scene, symbol));
    }
    return old == NULL || any_differs(old, self->looks, self->board) ||
           any_differs(self->looks, old, self->board);
}

GArray *qp_drawn_board_update(QpDrawnBoard *self, const QpScene *scene)
{
    const QpBoard *board = qp_level_board(scene->level);
    bool is_all_new = (self->looks_serial != scene->looks_serial && update_looks(self, scene)) ||
                      !qp_grid_equal(qp_board_grid(self->board), qp_board_grid(board)) ||
                      memcmp(&self->theme, &scene->theme, sizeof self->theme) != 0 ||
                      self->shows_editing_aids != scene->shows_editing_aids;
    g_autoptr(QpBoard) old = self->board;

    self->board = qp_board_copy(board);
    self->theme = scene->theme;
    self->shows_editing_aids = scene->shows_editing_aids;
    return is_all_new ? NULL : qp_board_changes(old, board);
}

void qp_drawn_board_clear(QpDrawnBoard *self)
{
    g_clear_pointer(&self->board, qp_board_free);
    g_clear_pointer(&self->looks, g_hash_table_unref);
}
