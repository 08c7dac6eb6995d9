/* The selected piece or area, and the commands that act on it, or else on the whole board. */
#include "tools/editor-context-private.h"

#include "base/i18n.h"
#include "model/edits.h"
#include "document/board-transform.h"
#include "document/region.h"
#include "tools/area.h"
#include "tools/fragment.h"

#include <string.h>

QpCell qp_bench_selection(QpBench *self)
{
    return self->selection;
}

int qp_bench_selected_piece(QpBench *self)
{
    return qp_cell_is_set(self->selection)
               ? qp_level_piece_at(qp_bench_level(self), self->selection)
               : -1;
}

void qp_bench_select(QpBench *self, QpCell cell)
{
    qp_bench_release(self);
    self->selection = cell;
    qp_selection_set(&self->area, NULL);
    qp_bench_set_tool(self, qp_select_tool.id);
}

GArray *qp_bench_area(QpBench *self)
{
    return self->area.cells;
}

void qp_bench_deselect(QpBench *self)
{
    qp_bench_release(self);
    if (self->area.cells == NULL || self->tool == &qp_stamp_tool) {
        qp_bench_select(self, QP_NO_CELL);
        return;
    }
    qp_selection_set(&self->area, NULL);
    qp_bench_report(self, NULL);
}

void qp_bench_select_all(QpBench *self, bool but_the_selected)
{
    QpGrid grid = qp_level_grid(qp_bench_level(self));
    GArray *cells = qp_cells_new();

    qp_bench_release(self);
    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, i);
        if (!but_the_selected || self->area.cells == NULL ||
            !qp_cells_contain(self->area.cells, cell))
            g_array_append_val(cells, cell);
    }
    qp_selection_set(&self->area, cells);
    self->selection = QP_NO_CELL;
    qp_bench_report(self, NULL);
}

QpLevel *qp_bench_copy(QpBench *self)
{
    const QpLevel *level = qp_bench_level(self);
    QpGrid grid = qp_level_grid(level);
    bool is_piece = qp_bench_selected_piece(self) >= 0 && qp_grid_contains(grid, self->selection);
    g_autoptr(GArray) cells = qp_cells_new();

    if (self->area.cells != NULL)
        return qp_patch_cut(level, self->area.cells, true);
    if (is_piece)
        g_array_append_val(cells, self->selection);
    else
        qp_area_box(grid, qp_grid_box(grid).min, qp_grid_box(grid).max, false, cells);
    return qp_patch_cut(level, cells, !is_piece);
}

void qp_bench_remove_selected(QpBench *self)
{
    int piece = qp_bench_selected_piece(self);

    if (self->area.cells != NULL)
        qp_region_clear(qp_bench_begin(self, _("Clear")), self->area.cells);
    else if (piece >= 0)
        qp_level_remove(qp_bench_begin(self, _("Remove")), QP_SECTION_PIECES, (guint)piece);
    else
        return;
    self->selection = QP_NO_CELL;
    qp_bench_commit(self, false, NULL);
}

/* Each in a run starts again from the first level, so a full turn gives back its margins too. */
static void twist_board(QpBench *self, QpLevel *level, QpTwist twist, GError **error)
{
    if (self->turned == NULL || !qp_level_same(self->turned, level)) {
        g_clear_pointer(&self->unturned, qp_level_free);
        self->unturned = qp_level_copy(level);
        self->twists = qp_motion_none(qp_level_grid(level).kind);
    }

    QpMotion twists = qp_motion_twist(self->twists, twist);
    g_autoptr(QpLevel) turned = qp_level_copy(self->unturned);
    if (!qp_motion_is_none(twists) && !qp_reframe_twist(turned, twists, error))
        return;
    qp_level_assign(level, turned);
    g_clear_pointer(&self->turned, qp_level_free);
    self->turned = g_steal_pointer(&turned);
    self->twists = twists;
}

void qp_bench_twist(QpBench *self, QpTwist twist)
{
    bool turns = twist == QP_TWIST_CLOCKWISE || twist == QP_TWIST_ANTICLOCKWISE;
    g_autoptr(GError) refusal = NULL;

    qp_bench_release(self);
    if (self->tool == &qp_stamp_tool) {
        QpGrid grid = qp_level_grid(self->supplies.stamp);
        grid.kind = qp_level_grid(qp_bench_level(self)).kind;
        qp_reframe_resize(self->supplies.stamp, grid, (QpAnchor){0, 0});
        qp_reframe_twist(self->supplies.stamp, qp_motion_twist(qp_motion_none(grid.kind), twist),
                         &refusal);
        qp_bench_report(self, refusal);
    } else if (self->area.cells != NULL) {
        qp_selection_twist(&self->area,
                           qp_bench_begin(self, turns ? _("Turn Selection") : _("Flip Selection")),
                           twist);
        qp_bench_commit(self, false, NULL);
        qp_bench_tell_losses(self);
    } else {
        self->selection = QP_NO_CELL;
        twist_board(self, qp_bench_begin(self, turns ? _("Turn Board") : _("Flip Board")), twist,
                    &refusal);
        qp_bench_commit(self, false, refusal);
    }
}

/* An area that left the board altogether could not be nudged back. */
static void nudge_area(QpBench *self, QpLevel *level, QpCell offset)
{
    QpGrid grid = qp_level_grid(level);

    for (guint i = 0; i < self->area.cells->len; i++) {
        QpCell cell = g_array_index(self->area.cells, QpCell, i);
        if (qp_grid_contains(grid, qp_grid_shift(grid.kind, cell, offset))) {
            qp_selection_slide(&self->area, level, offset);
            return;
        }
    }
}

void qp_bench_nudge(QpBench *self, int right, int down)
{
    int piece = qp_bench_selected_piece(self);
    if (self->area.cells == NULL && piece < 0)
        return;

    g_autoptr(GError) refusal = NULL;
    QpLevel *level = qp_bench_begin(self, piece >= 0 ? _("Move") : _("Move Selection"));
    QpCell from = piece >= 0 ? self->selection : g_array_index(self->area.cells, QpCell, 0);
    QpCell to = {from.x + right, from.y + down};

    if (piece < 0)
        nudge_area(self, level, qp_grid_offset(qp_level_grid(level).kind, from, to));
    else if (qp_edit_move(level, (guint)piece, to, &refusal))
        self->selection = to;
    qp_bench_commit(self, false, refusal);
    qp_bench_tell_losses(self);
}

void qp_bench_crop(QpBench *self)
{
    self->selection = QP_NO_CELL;
    qp_reframe_crop(qp_bench_begin(self, _("Crop")), self->area.cells);
    qp_selection_set(&self->area, NULL);
    qp_bench_commit(self, false, NULL);
    qp_bench_tell_losses(self);
}

void qp_bench_resize(QpBench *self, QpGrid grid, QpAnchor anchor)
{
    self->selection = QP_NO_CELL;
    qp_reframe_resize(qp_bench_begin(self, _("Change Board")), grid, anchor);
    qp_bench_commit(self, false, NULL);
    qp_bench_tell_losses(self);
}

const QpPath *qp_bench_spotlight(QpBench *self)
{
    return &self->spotlight;
}

void qp_bench_set_spotlight(QpBench *self, const QpPath *path)
{
    if (memcmp(path, &self->spotlight, sizeof *path) == 0)
        return;
    self->spotlight = *path;
    g_signal_emit_by_name(self, "spotlit");
}
