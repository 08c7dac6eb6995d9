#include "tools/tool.h"

#include "base/error.h"
#include "base/i18n.h"
#include "model/edits.h"

/* What the stroke starts on decides whether it adds cells or takes them away. */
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
