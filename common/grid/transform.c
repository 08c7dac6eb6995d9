#include "grid/transform.h"

static const QpCell origin = {0, 0};

QpTransform qp_transform_identity(QpGridKind kind)
{
    return (QpTransform){kind, {1, 0}, {0, 1}};
}

QpTransform qp_transform_of_symmetry(QpGridKind kind, int symmetry)
{
    int n_turns = qp_grid_directions(kind);
    QpTransform transform = qp_transform_identity(kind);

    if (symmetry >= n_turns)
        transform = qp_transform_rotate_flip(transform, QP_FLIP_LEFT_RIGHT);
    for (int turn = 0; turn < symmetry % n_turns; turn++)
        transform = qp_transform_rotate_flip(transform, QP_ROTATE_CLOCKWISE);
    return transform;
}

bool qp_transform_is_identity(QpTransform self)
{
    return qp_cell_equal(self.x_axis, (QpCell){1, 0}) &&
           qp_cell_equal(self.y_axis, (QpCell){0, 1}) && qp_cell_equal(self.shift, origin);
}

static QpCell rotate_flip_offset(QpGridKind kind, QpCell offset, QpRotateFlip rotate_flip)
{
    int slant_x = kind == QP_GRID_HEX ? offset.x : 0;
    int slant_y = kind == QP_GRID_HEX ? offset.y : 0;

    switch (rotate_flip) {
    case QP_ROTATE_CLOCKWISE:
        return (QpCell){-offset.y, offset.x + slant_y};
    case QP_ROTATE_ANTICLOCKWISE:
        return (QpCell){offset.y + slant_x, -offset.x};
    case QP_FLIP_LEFT_RIGHT:
        return (QpCell){-offset.x - slant_y, offset.y};
    case QP_FLIP_TOP_BOTTOM:
        return (QpCell){offset.x + slant_y, -offset.y};
    }
    g_return_val_if_reached(offset);
}

QpTransform qp_transform_rotate_flip(QpTransform self, QpRotateFlip rotate_flip)
{
    return (QpTransform){self.kind, rotate_flip_offset(self.kind, self.x_axis, rotate_flip),
                         rotate_flip_offset(self.kind, self.y_axis, rotate_flip),
                         rotate_flip_offset(self.kind, self.shift, rotate_flip)};
}

QpTransform qp_transform_translate(QpTransform self, QpCell offset)
{
    self.shift = (QpCell){self.shift.x + offset.x, self.shift.y + offset.y};
    return self;
}

QpTransform qp_transform_align(QpTransform self, QpCell from, QpCell to)
{
    return qp_transform_translate(self,
                                  qp_grid_offset(self.kind, qp_transform_apply(self, from), to));
}

/* With `in_halves`, x counts half cells, so that the shifted rows of hexes line up. */
static QpBox bounds_after(QpTransform self, const GArray *cells, bool in_halves)
{
    QpBox box = QP_EMPTY_BOX;

    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = qp_transform_apply(self, g_array_index(cells, QpCell, i));
        box = qp_box_include(box, in_halves ? (QpCell){2 * cell.x + (cell.y & 1), cell.y} : cell);
    }
    return box;
}

QpTransform qp_transform_keep_middle(QpTransform self, const GArray *cells)
{
    bool is_hex = self.kind == QP_GRID_HEX;
    QpBox before = bounds_after(qp_transform_identity(self.kind), cells, is_hex);
    QpBox after = bounds_after(self, cells, is_hex);
    int across = (before.min.x + before.max.x - after.min.x - after.max.x) / 2;
    int down = (before.min.y + before.max.y - after.min.y - after.max.y) / 2;

    return qp_transform_translate(self, (QpCell){is_hex ? (across - down) / 2 : across, down});
}

QpTransform qp_transform_to_corner(QpTransform self, const GArray *cells, QpGrid *grid)
{
    /* Move up first, since the row decides which rows of hexes are shifted. */
    self = qp_transform_translate(self, (QpCell){0, -bounds_after(self, cells, false).min.y});

    QpBox box = bounds_after(self, cells, false);
    *grid = (QpGrid){self.kind, qp_box_width(box), qp_box_height(box)};
    return qp_transform_translate(self, (QpCell){-box.min.x, 0});
}

QpCell qp_transform_apply(QpTransform self, QpCell cell)
{
    QpCell offset = qp_grid_offset(self.kind, origin, cell);

    return qp_grid_shift(
        self.kind, origin,
        (QpCell){offset.x * self.x_axis.x + offset.y * self.y_axis.x + self.shift.x,
                 offset.x * self.x_axis.y + offset.y * self.y_axis.y + self.shift.y});
}

int qp_transform_direction(QpTransform self, int direction)
{
    return qp_grid_direction(self.kind, qp_transform_apply(self, origin),
                             qp_transform_apply(self, qp_grid_step(self.kind, origin, direction)));
}
