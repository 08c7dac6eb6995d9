#include "document/template.h"

#include "document/board-transform.h"
#include "document/record-path.h"
#include "formats/level-file.h"

QpLevel *qp_template_new_level(const QpTemplate *self, const char *title, QpGrid grid)
{
    QpLevel *level = qp_level_load_builtin(self->path);

    qp_edit_resize_board(level, grid, (QpAnchor){0, 0});
    qp_record_path_set_field(level, &QP_ATTRIBUTES_PATH, "title", title, NULL);
    if (self->populate != NULL)
        self->populate(level);
    return level;
}
