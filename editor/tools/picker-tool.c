/* The tool that chooses the terrain or the piece that is clicked, to put down more of it. */
#include "tools/tool.h"

#include "base/error.h"
#include "base/i18n.h"

static bool begin(QpStroke *stroke, QpCell cell, GError **error)
{
    int piece = qp_level_piece_at(stroke->level, cell);

    stroke->picked = piece >= 0 ? qp_level_get(stroke->level, QP_SECTION_PIECES, (guint)piece)
                                : (const QpRecord *)qp_level_terrain_at(stroke->level, cell);
    return stroke->picked != NULL || qp_refuse(error, _("There is nothing to pick here."));
}

const QpTool qp_picker_tool = {
    .id = "picker",
    .command = N_("Pick"),
    .key = "I",
    .hint = N_("Click a piece or a terrain to go on with more of it."),
    .gesture = QP_GESTURE_CLICK,
    .picks_pieces = true,
    .begin = begin,
};
