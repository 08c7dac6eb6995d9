/* The tool that selects a piece, and moves it when it is dragged. */
#include "tools/tool.h"

#include "base/i18n.h"
#include "model/edits.h"

static bool begin(QpStroke *stroke, QpCell cell, GError **error)
{
    qp_selection_set(stroke->area, NULL);
    stroke->piece = qp_level_piece_at(stroke->level, cell);
    stroke->selection = stroke->piece >= 0 ? cell : QP_NO_CELL;
    return true;
}

static bool apply(QpStroke *stroke, QpCell cell, GError **error)
{
    if (stroke->piece < 0)
        return true;

    /*
     * A piece that is dropped where it cannot stand returns to its start, not to the last cell that
     * it crossed.
     */
    bool moved = qp_edit_move(stroke->level, (guint)stroke->piece, cell, error);
    stroke->selection = moved ? cell : stroke->start;
    stroke->is_no_op = qp_cell_equal(stroke->selection, stroke->start);
    return moved;
}

const QpTool qp_select_tool = {
    .id = "select",
    .command = N_("Move"),
    .key = "V",
    .hint = N_("Click a piece to select it, and drag to move it. Delete removes it."),
    .picks_pieces = true,
    .begin = begin,
    .apply = apply,
};
