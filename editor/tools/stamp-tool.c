/* The tool that pastes a fragment, from the clipboard or from a saved stamp. */
#include "tools/tool.h"

#include "base/i18n.h"
#include "tools/fragment.h"

static void cover(const QpStroke *stroke, QpCell cell, GArray *cells)
{
    qp_fragment_cover(stroke->brush->stamp, qp_level_grid(stroke->level), cell, cells);
}

static bool apply(QpStroke *stroke, QpCell cell, GError **error)
{
    return qp_fragment_paste(stroke->level, stroke->brush->stamp, cell,
                             stroke->brush->options.symmetry, error);
}

const QpTool qp_stamp_tool = {
    .id = "stamp",
    .command = N_("Paste"),
    .hint = N_("Click to put it down. Z turns it, X and Y flip it, and Escape is done."),
    .gesture = QP_GESTURE_CLICK,
    .shows_result = true,
    .cover = cover,
    .apply = apply,
};
