#include "games/crates/editing.h"

#include "base/i18n.h"
#include "games/crates/pieces.h"
#include "model/edits.h"

static void build_room(QpLevel *level)
{
    QpGrid grid = qp_level_grid(level);
    QpBox inside = {{1, 1}, {grid.width - 2, grid.height - 2}};
    gunichar wall = qp_edit_symbol_for(level, "wall");
    QpCell middle = qp_level_middle(level);

    for (int i = 0; i < qp_grid_area(grid); i++) {
        if (!qp_box_contains(inside, qp_grid_cell(grid, i)))
            qp_level_set_symbol(level, qp_grid_cell(grid, i), wall);
    }
    qp_template_place(level, &qp_pusher_type, NULL, NULL, (QpCell){middle.x - 1, middle.y});
    qp_template_place(level, &qp_crate_type, NULL, NULL, middle);
    qp_template_place(level, &qp_goal_type, NULL, NULL, (QpCell){middle.x + 1, middle.y});
}

static const QpTemplate templates[] = {
    {N_("Crates"), "/org/qipan/crates/crates.level.xml", {QP_GRID_SQUARE, 9, 7}, build_room},
    {NULL},
};

const QpGameEditing qp_crates_editing = {
    .templates = templates,
    .is_walled_in = true,
};
