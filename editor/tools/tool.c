#include "tools/tool.h"

#include "tools/area.h"

const QpTool *const qp_tools[] = {&qp_select_tool,  &qp_brush_tool,  &qp_line_tool,
                                  &qp_box_tool,     &qp_round_tool,  &qp_fill_tool,
                                  &qp_scatter_tool, &qp_picker_tool, &qp_place_tool,
                                  &qp_erase_tool,   &qp_zone_tool,   NULL};

void qp_cover_nib(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    qp_area_nib(qp_level_grid(stroke->level), cell, stroke->supplies->manner.size, cells);
}

GArray *qp_stroke_cover(const QpStroke *stroke, QpCell cell)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(QpCell));

    stroke->tool->cover(stroke, cell, cells);
    for (guint i = 0, count = cells->len; i < count; i++) {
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
