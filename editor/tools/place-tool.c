/* The tool that places the chosen piece. */
#include "tools/tool.h"

#include "base/error.h"
#include "base/i18n.h"
#include "model/edits.h"
#include "tools/area.h"

static bool accepts(const QpLevel *level, QpCell cell)
{
    return qp_edit_can_stand(level, cell, NULL);
}

static bool begin(QpStroke *stroke, QpCell cell, GError **error)
{
    if (stroke->brush->prototype == NULL)
        return qp_refuse(error, _("Choose a piece in the palette first."));
    return true;
}

static void cover(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    qp_area_brush_tip(qp_level_grid(stroke->level), cell, 1, cells);
}

static bool apply(QpStroke *stroke, QpCell cell, GError **error)
{
    QpCell counterpart = qp_stroke_counterpart(stroke, cell);
    g_autoptr(QpRecord) counterpart_piece =
        qp_cell_is_set(counterpart)
            ? qp_symmetry_counterpart_piece(stroke->level, stroke->brush->prototype)
            : NULL;

    return qp_edit_place(stroke->level, stroke->brush->prototype, cell, error) &&
           (counterpart_piece == NULL ||
            qp_edit_place(stroke->level, counterpart_piece, counterpart, error));
}

const QpTool qp_place_tool = {
    .id = "place",
    .command = N_("Place"),
    .key = "P",
    .hint = N_("Click or drag to place the chosen piece."),
    .gesture = QP_GESTURE_FREEHAND,
    .shows_prototype = true,
    .accepts = accepts,
    .cover = cover,
    .begin = begin,
    .apply = apply,
};
