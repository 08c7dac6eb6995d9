#include "render/marks.h"

GArray *qp_marks_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpMark));
}

void qp_marks_add(GArray *marks, QpCell cell, QpMarkKind kind)
{
    QpMark mark = {cell, kind};
    g_array_append_val(marks, mark);
}

void qp_marks_add_all(GArray *marks, const GArray *cells, QpMarkKind kind)
{
    for (guint i = 0; i < cells->len; i++)
        qp_marks_add(marks, g_array_index(cells, QpCell, i), kind);
}

static guint link_toward(QpGridKind kind, QpCell from, QpCell to)
{
    int direction = qp_grid_direction(kind, from, to);
    return direction >= 0 ? 1U << direction : 0;
}

void qp_marks_add_path(GArray *marks, QpGridKind kind, const GArray *path)
{
    const QpCell *cells = (const QpCell *)path->data;

    for (guint i = 1; i < path->len; i++) {
        QpMark mark = {cells[i], QP_MARK_PATH, link_toward(kind, cells[i], cells[i - 1])};
        if (i + 1 < path->len)
            mark.links |= link_toward(kind, cells[i], cells[i + 1]);
        g_array_append_val(marks, mark);
    }
}

void qp_mark_map_fill(QpMarkMap *self, QpGrid grid, const GArray *marks)
{
    guint count = marks != NULL ? marks->len : 0;

    self->box = QP_EMPTY_BOX;
    for (guint i = 0; i < count; i++) {
        QpCell cell = g_array_index(marks, QpMark, i).cell;
        if (qp_grid_contains(grid, cell))
            self->box = qp_box_include(self->box, cell);
    }

    g_free(self->texels);
    self->texels = g_malloc0_n(qp_box_area(self->box), sizeof *self->texels);
    for (guint i = 0; i < count; i++) {
        const QpMark *mark = &g_array_index(marks, QpMark, i);
        if (qp_box_contains(self->box, mark->cell)) {
            guint8 *texel = self->texels[qp_box_index(self->box, mark->cell)];
            texel[0] = (guint8)mark->kind;
            texel[1] = (guint8)mark->links;
        }
    }
}

QpMarkKind qp_mark_map_get(const QpMarkMap *self, QpCell cell)
{
    return qp_box_contains(self->box, cell) ? self->texels[qp_box_index(self->box, cell)][0]
                                            : QP_MARK_NONE;
}
