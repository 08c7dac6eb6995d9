#include "tools/height-labels.h"

#include "base/limits.h"
#include "render/relief.h"

enum {
    REACH = 12, /* in cells from the pointer, on a large board */
    MAX_CELLS_TO_LABEL = (2 * REACH + 1) * (2 * REACH + 1),
};

/* For the heights from 1. They go from cool to warm, so that a slope shows at a glance. */
static const QpRgb colours[QP_MAX_HEIGHT] = {0xa8dcff, 0xa4f0dc, 0xd8f7a0, 0xfff28a, 0xffd070,
                                             0xffa866, 0xff8c80, 0xff9ed6, 0xffffff};

static const float label_size = 0.34F; /* in cells */

static void add_label(QpScene *scene, QpCell cell)
{
    const QpBoard *board = qp_level_board(scene->level);
    int height = qp_board_height(board, cell);
    if (height == 0 || qp_board_get(board, cell) == QP_NO_TERRAIN)
        return;

    GQuark digit = g_quark_from_string((char[]){(char)('0' + height), '\0'});
    QpBillboard label = {
        .picture = {QP_PICTURE_TEXT, {.colour = colours[height - 1]}, .words = digit},
        .position = qp_relief_point(scene, cell),
        .height = label_size,
        .opacity = 1};
    g_array_append_val(scene->billboards, label);
}

void qp_height_labels_add(QpScene *scene, QpCell pointed)
{
    QpGrid grid = qp_level_grid(scene->level);
    QpBox box = qp_grid_box(grid);

    if (qp_grid_area(grid) > MAX_CELLS_TO_LABEL)
        box = qp_grid_contains(grid, pointed) ? qp_grid_grow(grid, (QpBox){pointed, pointed}, REACH)
                                              : QP_EMPTY_BOX;
    for (int y = box.min.y; y <= box.max.y; y++) {
        for (int x = box.min.x; x <= box.max.x; x++)
            add_label(scene, (QpCell){x, y});
    }
}
