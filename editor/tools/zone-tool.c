/* The tool that adds cells to the chosen zone, or removes them. */
#include "tools/tool.h"

#include "base/error.h"
#include "base/i18n.h"
#include "model/edits.h"

/* A stroke that starts inside the zone removes cells from it, and any other stroke adds them. */
static bool begin(QpStroke *stroke, QpCell cell, GError **error)
{
    if (stroke->brush->zone == NULL)
        return qp_refuse(error, _("Add a zone in the inspector first."));
    stroke->removes = qp_edit_zone_has(stroke->level, stroke->brush->zone, cell);
    return true;
}

static bool apply(QpStroke *stroke, QpCell cell, GError **error)
{
    if (stroke->removes || qp_board_get(qp_level_board(stroke->level), cell) != QP_NO_TERRAIN)
        qp_edit_zone_set(stroke->level, stroke->brush->zone, cell, !stroke->removes);
    return true;
}

const QpTool qp_zone_tool = {
    .id = "zone",
    .command = N_("Paint Zone"),
    .hint = N_("Drag to add cells to the zone, or from one of its cells to take them away."),
    .gesture = QP_GESTURE_FREEHAND,
    .begin = begin,
    .apply = apply,
};
