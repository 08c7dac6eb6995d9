/* The tools that paint one terrain, or heights. They differ only in the cells that they cover. */
#include "tools/tool.h"

#include "base/error.h"
#include "base/i18n.h"
#include "model/edits.h"
#include "tools/area.h"

static bool begin(QpStroke *stroke, QpCell cell, GError **error)
{
    QpHeightBrush heights = stroke->brush->heights;

    if (heights.is_on && heights.edit == QP_HEIGHT_FLATTEN &&
        qp_board_get(stroke->before, cell) == QP_NO_TERRAIN)
        return qp_refuse(error, _("Start on a cell that has the height you want."));
    if (!heights.is_on && stroke->brush->terrain == NULL)
        return qp_refuse(error, _("This level defines no terrain to paint with."));
    return true;
}

static bool apply(QpStroke *stroke, QpCell cell, GError **error)
{
    g_autoptr(GArray) cells = qp_stroke_cover(stroke, cell);

    if (stroke->brush->heights.is_on) {
        for (guint i = 0; i < cells->len; i++)
            qp_stroke_paint_height(stroke, g_array_index(cells, QpCell, i));
        return true;
    }

    /*
     * Looking up the symbol may add it to the legend, which a stroke that misses the board must not
     * do.
     */
    gunichar symbol =
        cells->len > 0 ? qp_edit_symbol_for(stroke->level, stroke->brush->terrain) : 0;
    for (guint i = 0; i < cells->len; i++)
        qp_level_set_symbol(stroke->level, g_array_index(cells, QpCell, i), symbol);
    return true;
}

static void cover_line(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    qp_area_line(qp_level_grid(stroke->level), stroke->start, cell, stroke->brush->options.size,
                 cells);
}

static void cover_box(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    qp_area_box(qp_level_grid(stroke->level), stroke->start, cell, stroke->brush->options.is_hollow,
                cells);
}

static void cover_ellipse(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    qp_area_ellipse(qp_level_grid(stroke->level), stroke->start, cell,
                    stroke->brush->options.is_hollow, cells);
}

static void cover_fill(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    const GArray *area = stroke->area->cells;

    if (area == NULL)
        qp_cover_connected(stroke, cell, cells);
    else if (qp_cells_contain(area, stroke->start))
        g_array_append_vals(cells, area->data, area->len);
}

const QpTool qp_paint_tool = {
    .id = "brush",
    .command = N_("Paint"),
    .key = "B",
    .hint = N_("Drag to paint the chosen terrain."),
    .gesture = QP_GESTURE_FREEHAND,
    .paints = true,
    .cover = qp_cover_brush_tip,
    .begin = begin,
    .apply = apply,
};

const QpTool qp_line_tool = {
    .id = "line",
    .command = N_("Line"),
    .key = "L",
    .hint = N_("Drag a line, or click its two ends."),
    .gesture = QP_GESTURE_RUBBER_BAND,
    .paints = true,
    .cover = cover_line,
    .begin = begin,
    .apply = apply,
};

const QpTool qp_rectangle_tool = {
    .id = "box",
    .command = N_("Rectangle"),
    .key = "R",
    .hint = N_("Drag a rectangle, or click two corners."),
    .gesture = QP_GESTURE_RUBBER_BAND,
    .paints = true,
    .cover = cover_box,
    .begin = begin,
    .apply = apply,
};

const QpTool qp_ellipse_tool = {
    .id = "round",
    .command = N_("Ellipse or Hexagon"),
    .key = "O",
    .hint = N_("Drag an ellipse from a corner, or a hexagon from its centre."),
    .gesture = QP_GESTURE_RUBBER_BAND,
    .paints = true,
    .cover = cover_ellipse,
    .begin = begin,
    .apply = apply,
};

const QpTool qp_fill_tool = {
    .id = "fill",
    .command = N_("Fill"),
    .key = "G",
    .hint = N_("Click to repaint a joined region of one terrain, or the whole selection."),
    .gesture = QP_GESTURE_CLICK,
    .paints = true,
    .searches = true,
    .cover = cover_fill,
    .begin = begin,
    .apply = apply,
};
