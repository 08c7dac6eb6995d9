#include "tools/tool.h"

#include "base/error.h"
#include "base/i18n.h"
#include "document/edits.h"

static bool accepts(const QpLevel *level, QpCell cell)
{
    return qp_edit_can_stand(level, cell, NULL);
}

static bool begin(QpStroke *stroke, QpCell cell, GError **error)
{
    if (stroke->supplies->model == NULL)
        return qp_refuse(error, _("Choose a piece in the palette first."));
    return true;
}

static bool apply(QpStroke *stroke, QpCell cell, GError **error)
{
    return qp_edit_place(stroke->level, stroke->supplies->model, cell, error);
}

const QpTool qp_place_tool = {
    .id = "place",
    .command = N_("Place"),
    .hint = N_("Click or drag to place the chosen piece."),
    .fills_gaps = true,
    .shows_model = true,
    .accepts = accepts,
    .begin = begin,
    .apply = apply,
};
