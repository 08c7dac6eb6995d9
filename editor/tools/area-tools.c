/* The tools that select an area, and the one that drags it. */
#include "tools/tool.h"

#include "base/i18n.h"
#include "tools/area.h"

static bool begin(QpStroke *stroke, QpCell cell, GError **error)
{
    stroke->selection = QP_NO_CELL;
    qp_selection_begin(stroke->area, stroke->combine);
    return true;
}

static bool apply(QpStroke *stroke, QpCell cell, GError **error)
{
    qp_selection_cover(stroke->area, stroke->combine, qp_stroke_cover(stroke, cell));
    return true;
}

static void cover_box(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    qp_area_box(qp_level_grid(stroke->level), stroke->start, cell, false, cells);
}

static void cover_same_terrain(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    qp_area_same_terrain(stroke->level, stroke->start, cells);
}

const QpTool qp_marquee_tool = {
    .id = "marquee",
    .command = N_("Select a Rectangle"),
    .key = "M",
    .hint = N_("Drag to select. Shift adds, Ctrl subtracts; drag the selection to move it."),
    .gesture = QP_GESTURE_RUBBER_BAND,
    .selects = true,
    .cover = cover_box,
    .begin = begin,
    .apply = apply,
};

const QpTool qp_wand_tool = {
    .id = "wand",
    .command = N_("Select a Region"),
    .key = "K",
    .hint = N_("Click a joined region of one terrain. Shift adds, Ctrl subtracts."),
    .gesture = QP_GESTURE_CLICK,
    .selects = true,
    .searches = true,
    .cover = qp_cover_connected,
    .begin = begin,
    .apply = apply,
};

const QpTool qp_same_terrain_tool = {
    .id = "alike",
    .command = N_("Select the Same Terrain"),
    .key = "J",
    .hint = N_("Click to select every cell of one terrain. Shift adds, Ctrl subtracts."),
    .gesture = QP_GESTURE_CLICK,
    .selects = true,
    .searches = true,
    .cover = cover_same_terrain,
    .begin = begin,
    .apply = apply,
};

static bool move_area(QpStroke *stroke, QpCell cell, GError **error)
{
    qp_selection_move(stroke->area, stroke->level,
                      qp_grid_offset(qp_level_grid(stroke->level).kind, stroke->previous, cell));
    stroke->is_no_op = qp_cell_equal(cell, stroke->start);
    return true;
}

const QpTool qp_move_area_tool = {
    .id = "carry",
    .command = N_("Move Selection"),
    .apply = move_area,
};
