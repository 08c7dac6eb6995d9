/* The tool that removes pieces, goals or cells. */
#include "tools/tool.h"

#include "base/i18n.h"
#include "model/edits.h"

/*
 * A stroke erases only the kind of thing that it starts on, so that erasing pieces never removes
 * cells.
 */
static bool begin(QpStroke *stroke, QpCell cell, GError **error)
{
    stroke->piece = qp_level_piece_at(stroke->level, cell);
    stroke->goal = qp_edit_goal_at(stroke->level, cell);
    return true;
}

static void erase_at(QpStroke *stroke, QpCell cell)
{
    if (stroke->piece >= 0)
        qp_edit_remove_pieces(stroke->level, cell);
    else if (stroke->goal >= 0)
        qp_edit_remove_goals(stroke->level, cell);
    else if (qp_grid_contains(qp_level_grid(stroke->level), cell))
        qp_edit_erase_cell(stroke->level, cell);
}

static bool apply(QpStroke *stroke, QpCell centre, GError **error)
{
    g_autoptr(GArray) cells = qp_stroke_cover(stroke, centre);

    /* An invalid level may have pieces off the grid, where the brush tip does not reach. */
    if (!qp_stroke_is_confined(stroke))
        g_array_append_val(cells, centre);
    for (guint i = 0; i < cells->len; i++)
        erase_at(stroke, g_array_index(cells, QpCell, i));
    return true;
}

const QpTool qp_erase_tool = {
    .id = "erase",
    .command = N_("Erase"),
    .key = "E",
    .hint = N_("Drag from a piece or a goal to erase those, or from the ground to erase cells."),
    .picks_pieces = true,
    .gesture = QP_GESTURE_FREEHAND,
    .cover = qp_cover_brush_tip,
    .begin = begin,
    .apply = apply,
};
