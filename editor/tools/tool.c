#include "tools/tool.h"

#include "tools/area.h"

const QpTool *const qp_tools[] = {
    &qp_select_tool, &qp_marquee_tool, &qp_wand_tool,      &qp_same_terrain_tool,
    &qp_paint_tool,  &qp_line_tool,    &qp_rectangle_tool, &qp_ellipse_tool,
    &qp_fill_tool,   &qp_scatter_tool, &qp_picker_tool,    &qp_place_tool,
    &qp_erase_tool,  &qp_zone_tool,    &qp_stamp_tool,     NULL};

void qp_brush_clear(QpBrush *brush)
{
    g_clear_pointer(&brush->terrain, g_free);
    g_clear_pointer(&brush->zone, g_free);
    g_clear_pointer(&brush->prototype, qp_record_unref);
    g_clear_pointer(&brush->stamp, qp_level_free);
    g_clear_pointer(&brush->mix, g_array_unref);
}

void qp_cover_brush_tip(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    qp_area_brush_tip(qp_level_grid(stroke->level), cell, stroke->brush->options.size, cells);
}

void qp_cover_connected(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    if (qp_tool_paints_heights(stroke->tool, stroke->brush))
        qp_area_connected_at_height(stroke->level, stroke->start, cells);
    else
        qp_area_connected(stroke->level, stroke->start, cells);
}

bool qp_tool_paints_heights(const QpTool *tool, const QpBrush *brush)
{
    return tool->paints && brush->heights.is_on;
}

static QpHeightBrush height_brush_of(const QpStroke *stroke)
{
    return stroke->combine == QP_COMBINE_SUBTRACT ? qp_height_brush_reversed(stroke->brush->heights)
                                                  : stroke->brush->heights;
}

const char *qp_stroke_command(const QpStroke *stroke)
{
    return qp_tool_paints_heights(stroke->tool, stroke->brush)
               ? qp_height_brush_command(height_brush_of(stroke))
               : stroke->tool->command;
}

void qp_stroke_paint_height(QpStroke *stroke, QpCell cell)
{
    if (qp_board_get(stroke->before, cell) != QP_NO_TERRAIN)
        qp_level_set_height(stroke->level, cell,
                            qp_height_brush_apply(height_brush_of(stroke),
                                                  qp_board_height(stroke->before, cell),
                                                  qp_board_height(stroke->before, stroke->start)));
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
        QpCell counterpart = qp_stroke_counterpart(stroke, g_array_index(cells, QpCell, i));
        if (qp_cell_is_set(counterpart))
            g_array_append_val(cells, counterpart);
    }
    return cells;
}

QpCell qp_stroke_counterpart(const QpStroke *stroke, QpCell cell)
{
    return qp_symmetry_counterpart(stroke->brush->options.symmetry, qp_level_grid(stroke->level),
                                   cell);
}
