#include "tools/tool.h"

#include "base/i18n.h"
#include "document/edits.h"

static bool begin(QpStroke *stroke, QpCell cell, GError **error)
{
    stroke->salt = g_random_int();
    return qp_brush_tool.begin(stroke, cell, error);
}

/* A cell and its image draw one number for the whole stroke, so going over it changes nothing. */
static guint32 roll_for(const QpStroke *stroke, QpCell cell)
{
    QpCell image = qp_stroke_image(stroke, cell);
    QpCell first = qp_cell_is_set(image) && qp_cell_compare(&image, &cell) < 0 ? image : cell;
    g_autoptr(GRand) random = g_rand_new_with_seed(
        stroke->salt + (guint32)qp_grid_index(qp_level_grid(stroke->level), first));

    return g_rand_int(random);
}

/* NULL for a cell that is left as it is. */
static const char *terrain_for(const QpStroke *stroke, QpCell cell)
{
    const GArray *mix = stroke->supplies->mix;
    guint32 roll = roll_for(stroke, cell);
    guint32 total = 0;

    if ((int)(roll % 100) >= stroke->supplies->manner.density)
        return NULL;
    for (guint i = 0; i < mix->len; i++)
        total += g_array_index(mix, QpShare, i).weight;
    roll = total > 0 ? roll / 100 % total : 0;
    for (guint i = 0; i < mix->len; i++) {
        const QpShare *share = &g_array_index(mix, QpShare, i);
        if (roll < share->weight)
            return share->terrain;
        roll -= share->weight;
    }
    return stroke->supplies->terrain;
}

static bool apply(QpStroke *stroke, QpCell centre, GError **error)
{
    g_autoptr(GArray) cells = qp_stroke_cover(stroke, centre);

    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        const char *terrain = terrain_for(stroke, cell);
        if (terrain != NULL && qp_board_get(qp_level_board(stroke->level), cell) != QP_NO_GROUND &&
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
    .gesture = QP_GESTURE_TRAIL,
    .paints = true,
    .cover = qp_cover_nib,
    .begin = begin,
    .apply = apply,
};
