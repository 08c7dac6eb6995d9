/* The tool that paints a random share of the cells that it passes over. */
#include "tools/tool.h"

#include "base/i18n.h"
#include "model/edits.h"
#include "rules/random.h"

static bool begin(QpStroke *stroke, QpCell cell, GError **error)
{
    stroke->seed = g_random_int();
    return qp_paint_tool.begin(stroke, cell, error);
}

/*
 * Returns a cell's random generator. It is the same throughout a stroke, and for the cell's
 * counterpart, so passing over a cell twice changes nothing.
 */
static QpRandom random_for(const QpStroke *stroke, QpCell cell)
{
    QpCell counterpart = qp_stroke_counterpart(stroke, cell);
    QpCell first = qp_cell_is_set(counterpart) && qp_cell_compare(&counterpart, &cell) < 0
                       ? counterpart
                       : cell;

    return (QpRandom){stroke->seed + (guint64)qp_grid_index(qp_level_grid(stroke->level), first)};
}

static const char *pick_terrain(const QpBrush *brush, QpRandom *random)
{
    if (qp_terrain_mix_total(brush->mix) == 0)
        return brush->terrain;
    return g_array_index(brush->mix, QpTerrainWeight, qp_terrain_mix_pick(brush->mix, random))
        .terrain;
}

static bool apply(QpStroke *stroke, QpCell centre, GError **error)
{
    g_autoptr(GArray) cells = qp_stroke_cover(stroke, centre);

    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        QpRandom random = random_for(stroke, cell);
        if (!qp_random_chance(&random, stroke->brush->options.density) ||
            qp_board_get(qp_level_board(stroke->level), cell) == QP_NO_TERRAIN ||
            qp_level_piece_at(stroke->level, cell) >= 0)
            continue;
        if (stroke->brush->heights.is_on)
            qp_stroke_paint_height(stroke, cell);
        else
            qp_level_set_symbol(
                stroke->level, cell,
                qp_edit_symbol_for(stroke->level, pick_terrain(stroke->brush, &random)));
    }
    return true;
}

const QpTool qp_scatter_tool = {
    .id = "scatter",
    .command = N_("Scatter"),
    .key = "N",
    .hint = N_("Drag to sprinkle the chosen terrain, or a mix from the tool options."),
    .gesture = QP_GESTURE_FREEHAND,
    .paints = true,
    .cover = qp_cover_brush_tip,
    .begin = begin,
    .apply = apply,
};
