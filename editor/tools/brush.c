#include "tools/tool.h"

#include "base/error.h"
#include "base/i18n.h"
#include "document/edits.h"

static bool begin(QpStroke *stroke, QpCell cell, GError **error)
{
    if (stroke->supplies->terrain == NULL)
        return qp_refuse(error, _("This level defines no terrain to paint with."));
    return true;
}

static bool apply(QpStroke *stroke, QpCell cell, GError **error)
{
    if (!qp_grid_contains(qp_level_grid(stroke->level), cell))
        return true;

    /* Not before the first cell, or a stroke that misses the board would change the legend. */
    if (stroke->symbol == 0)
        stroke->symbol = qp_edit_symbol_for(stroke->level, stroke->supplies->terrain);
    qp_level_set_symbol(stroke->level, cell, stroke->symbol);
    return true;
}

const QpTool qp_brush_tool = {
    .id = "brush",
    .command = N_("Paint"),
    .hint = N_("Drag to paint the chosen terrain."),
    .fills_gaps = true,
    .begin = begin,
    .apply = apply,
};
