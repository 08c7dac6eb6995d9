#include "tools/tool.h"

#include "tools/area.h"

const QpTool *const qp_tools[] = {
    &qp_select_tool, &qp_marquee_tool, &qp_wand_tool,   &qp_alike_tool,
    &qp_brush_tool,  &qp_line_tool,    &qp_box_tool,    &qp_round_tool,
    &qp_fill_tool,   &qp_scatter_tool, &qp_picker_tool, &qp_place_tool,
    &qp_erase_tool,  &qp_zone_tool,    &qp_stamp_tool,  NULL};

void qp_cover_nib(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    qp_area_nib(qp_level_grid(stroke->level), cell, stroke->supplies->manner.size, cells);
}

void qp_cover_region(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    qp_area_region(stroke->level, stroke->start, cells);
}

bool qp_stroke_is_confined(const QpStroke *stroke)
{
    return stroke->area->cells != NULL && (stroke->tool->paints || stroke->tool == &qp_erase_tool);
}

static void confine(GArray *cells, const GArray *area)
{
    guint kept = 0;

    for (guint i = 0; i < cells->len; i++) {
        if (qp_cells_contain(area, g_array_index(cells, QpCell, i)))
            g_array_index(cells, QpCell, kept++) = g_array_index(cells, QpCell, i);
    }
    g_array_set_size(cells, kept);
}

GArray *qp_stroke_cover(const QpStroke *stroke, QpCell cell)
{
    GArray *cells = qp_cells_new();

    stroke->tool->cover(stroke, cell, cells);
    if (qp_stroke_is_confined(stroke))
        confine(cells, stroke->area->cells);
    for (guint i = 0, count = stroke->tool->selects ? 0 : cells->len; i < count; i++) {
        QpCell image = qp_stroke_image(stroke, g_array_index(cells, QpCell, i));
        if (qp_cell_is_set(image))
            g_array_append_val(cells, image);
    }
    return cells;
}

QpCell qp_stroke_image(const QpStroke *stroke, QpCell cell)
{
    return qp_symmetry_image(stroke->supplies->manner.symmetry, qp_level_grid(stroke->level), cell);
}
