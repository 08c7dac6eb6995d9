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

/* Returns the terrain to paint on a cell, or NULL to leave the cell as it is. */
static const char *terrain_for(const QpStroke *stroke, QpCell cell)
{
    const GArray *mix = stroke->brush->mix;
    QpRandom random = random_for(stroke, cell);

    if (!qp_random_chance(&random, stroke->brush->options.density))
        return NULL;
    return qp_terrain_mix_total(mix) > 0
               ? g_array_index(mix, QpTerrainWeight, qp_terrain_mix_pick(mix, &random)).terrain
               : stroke->brush->terrain;
}

static bool apply(QpStroke *stroke, QpCell centre, GError **error)
{
    g_autoptr(GArray) cells = qp_stroke_cover(stroke, centre);

    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        const char *terrain = terrain_for(stroke, cell);
        if (terrain != NULL && qp_board_get(qp_level_board(stroke->level), cell) != QP_NO_TERRAIN &&
            qp_level_piece_at(stroke->level, cell) < 0)
            qp_level_set_symbol(stroke->level, cell, qp_edit_symbol_for(stroke->level, terrain));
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
