#include "grid/transform.h"

static const QpCell origin = {0, 0};

QpMotion qp_motion_none(QpGridKind kind)
{
    return (QpMotion){kind, {1, 0}, {0, 1}};
}

QpMotion qp_motion_of_view(QpGridKind kind, int view)
{
    int n_turns = qp_grid_directions(kind);
    QpMotion motion = qp_motion_none(kind);

    if (view >= n_turns)
        motion = qp_motion_twist(motion, QP_TWIST_LEFT_RIGHT);
    for (int turn = 0; turn < view % n_turns; turn++)
        motion = qp_motion_twist(motion, QP_TWIST_CLOCKWISE);
    return motion;
}

bool qp_motion_is_none(QpMotion self)
{
    return qp_cell_equal(self.x_axis, (QpCell){1, 0}) &&
           qp_cell_equal(self.y_axis, (QpCell){0, 1}) && qp_cell_equal(self.shift, origin);
}

static QpCell twist_offset(QpGridKind kind, QpCell offset, QpTwist twist)
{
    int slant_x = kind == QP_GRID_HEX ? offset.x : 0;
    int slant_y = kind == QP_GRID_HEX ? offset.y : 0;

    switch (twist) {
    case QP_TWIST_CLOCKWISE:
        return (QpCell){-offset.y, offset.x + slant_y};
    case QP_TWIST_ANTICLOCKWISE:
        return (QpCell){offset.y + slant_x, -offset.x};
    case QP_TWIST_LEFT_RIGHT:
        return (QpCell){-offset.x - slant_y, offset.y};
    case QP_TWIST_TOP_BOTTOM:
        return (QpCell){offset.x + slant_y, -offset.y};
    }
    g_return_val_if_reached(offset);
}

QpMotion qp_motion_twist(QpMotion self, QpTwist twist)
{
    return (QpMotion){self.kind, twist_offset(self.kind, self.x_axis, twist),
                      twist_offset(self.kind, self.y_axis, twist),
                      twist_offset(self.kind, self.shift, twist)};
}

QpMotion qp_motion_slide(QpMotion self, QpCell offset)
{
    self.shift = (QpCell){self.shift.x + offset.x, self.shift.y + offset.y};
    return self;
}

QpMotion qp_motion_pin(QpMotion self, QpCell from, QpCell to)
{
    return qp_motion_slide(self, qp_grid_offset(self.kind, qp_motion_apply(self, from), to));
}

/* With `in_halves`, x counts half cells, so that the shifted rows of hexes line up. */
static QpBox bounds_after(QpMotion self, const GArray *cells, bool in_halves)
{
    QpBox box = QP_EMPTY_BOX;

    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = qp_motion_apply(self, g_array_index(cells, QpCell, i));
        box = qp_box_include(box, in_halves ? (QpCell){2 * cell.x + (cell.y & 1), cell.y} : cell);
    }
    return box;
}

QpMotion qp_motion_keep_middle(QpMotion self, const GArray *cells)
{
    bool is_hex = self.kind == QP_GRID_HEX;
    QpBox before = bounds_after(qp_motion_none(self.kind), cells, is_hex);
    QpBox after = bounds_after(self, cells, is_hex);
    int across = (before.min.x + before.max.x - after.min.x - after.max.x) / 2;
    int down = (before.min.y + before.max.y - after.min.y - after.max.y) / 2;

    return qp_motion_slide(self, (QpCell){is_hex ? (across - down) / 2 : across, down});
}

QpMotion qp_motion_to_corner(QpMotion self, const GArray *cells, QpGrid *grid)
{
    /* Upward first, since that decides which rows of hexes are shifted. */
    self = qp_motion_slide(self, (QpCell){0, -bounds_after(self, cells, false).min.y});

    QpBox box = bounds_after(self, cells, false);
    *grid = (QpGrid){self.kind, qp_box_width(box), qp_box_height(box)};
    return qp_motion_slide(self, (QpCell){-box.min.x, 0});
}

QpCell qp_motion_apply(QpMotion self, QpCell cell)
{
    QpCell offset = qp_grid_offset(self.kind, origin, cell);

    return qp_grid_shift(
        self.kind, origin,
        (QpCell){offset.x * self.x_axis.x + offset.y * self.y_axis.x + self.shift.x,
                 offset.x * self.x_axis.y + offset.y * self.y_axis.y + self.shift.y});
}

int qp_motion_direction(QpMotion self, int direction)
{
    return qp_grid_direction(self.kind, qp_motion_apply(self, origin),
                             qp_motion_apply(self, qp_grid_step(self.kind, origin, direction)));
}
