#include "tools/height-brush.h"

#include "base/i18n.h"
#include "base/limits.h"

static const struct {
    const char *command, *hint;
} texts[] = {
    [QP_HEIGHT_RAISE] = {N_("Raise"),
                         N_("Each stroke raises cells by one. With Ctrl it lowers them.")},
    [QP_HEIGHT_LOWER] = {N_("Lower"),
                         N_("Each stroke lowers cells by one. With Ctrl it raises them.")},
    [QP_HEIGHT_FLATTEN] = {N_("Flatten"), N_("Drag to give cells the height of the first one.")},
    [QP_HEIGHT_SET] = {N_("Set Height"), N_("Drag to give cells the chosen height.")},
};

QpHeightBrush qp_height_brush_reversed(QpHeightBrush self)
{
    if (self.edit == QP_HEIGHT_RAISE)
        self.edit = QP_HEIGHT_LOWER;
    else if (self.edit == QP_HEIGHT_LOWER)
        self.edit = QP_HEIGHT_RAISE;
    return self;
}

int qp_height_brush_apply(QpHeightBrush self, int own, int first)
{
    if (self.edit == QP_HEIGHT_RAISE)
        return MIN(own + 1, QP_MAX_HEIGHT);
    if (self.edit == QP_HEIGHT_LOWER)
        return MAX(own - 1, 0);
    return self.edit == QP_HEIGHT_FLATTEN ? first : self.height;
}

const char *qp_height_brush_command(QpHeightBrush self)
{
    return texts[self.edit].command;
}

const char *qp_height_brush_hint(QpHeightBrush self)
{
    return texts[self.edit].hint;
}
