/*
 * The editor context's selection, which is a piece or an area, and the commands that act on it.
 * Without a selection, some of them act on the whole board.
 */
#include "tools/editor-context-private.h"

#include "base/i18n.h"
#include "document/board-transform.h"
#include "document/region.h"
#include "model/edits.h"
#include "tools/area.h"
#include "tools/fragment.h"

#include <string.h>

QpCell qp_editor_context_selected_cell(QpEditorContext *self)
{
    return self->selection;
}

int qp_editor_context_selected_piece(QpEditorContext *self)
{
    return qp_cell_is_set(self->selection)
               ? qp_level_piece_at(qp_editor_context_level(self), self->selection)
               : -1;
}

void qp_editor_context_select(QpEditorContext *self, QpCell cell)
{
    qp_editor_context_release(self);
    self->selection = cell;
    qp_selection_set(&self->area, NULL);
    qp_editor_context_set_tool(self, qp_select_tool.id);
}

GArray *qp_editor_context_selected_area(QpEditorContext *self)
{
    return self->area.cells;
}

void qp_editor_context_deselect(QpEditorContext *self)
{
    qp_editor_context_release(self);
    if (self->area.cells == NULL || self->tool == &qp_stamp_tool) {
        qp_editor_context_select(self, QP_NO_CELL);
        return;
    }
    qp_selection_set(&self->area, NULL);
    qp_editor_context_emit_changes(self, NULL);
}

void qp_editor_context_select_all(QpEditorContext *self, bool invert)
{
    QpGrid grid = qp_level_grid(qp_editor_context_level(self));
    GArray *cells = qp_cells_new();

    qp_editor_context_release(self);
    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, i);
        if (!invert || self->area.cells == NULL || !qp_cells_contain(self->area.cells, cell))
            g_array_append_val(cells, cell);
    }
    qp_selection_set(&self->area, cells);
    self->selection = QP_NO_CELL;
    qp_editor_context_emit_changes(self, NULL);
}

QpLevel *qp_editor_context_copy(QpEditorContext *self)
{
    const QpLevel *level = qp_editor_context_level(self);
    QpGrid grid = qp_level_grid(level);
    bool is_piece =
        qp_editor_context_selected_piece(self) >= 0 && qp_grid_contains(grid, self->selection);
    g_autoptr(GArray) cells = qp_cells_new();

    if (self->area.cells != NULL)
        return qp_fragment_copy(level, self->area.cells, true);
    if (is_piece)
        g_array_append_val(cells, self->selection);
    else
        qp_area_box(grid, qp_grid_box(grid).min, qp_grid_box(grid).max, false, cells);
    return qp_fragment_copy(level, cells, !is_piece);
}

void qp_editor_context_remove_selected(QpEditorContext *self)
{
    int piece = qp_editor_context_selected_piece(self);

    if (self->area.cells != NULL)
        qp_region_clear(qp_editor_context_begin(self, _("Clear")), self->area.cells);
    else if (piece >= 0)
        qp_level_remove(qp_editor_context_begin(self, _("Remove")), QP_SECTION_PIECES,
                        (guint)piece);
    else
        return;
    self->selection = QP_NO_CELL;
    qp_editor_context_commit(self, false, NULL);
}

/*
 * Turns or flips the whole board. Consecutive steps are combined and applied to the level as it was
 * before the first, so that a full turn also restores the board's size.
 */
static void rotate_flip_board(QpEditorContext *self, QpLevel *level, QpRotateFlip rotate_flip,
                              GError **error)
{
    if (self->after_transform == NULL || !qp_level_same(self->after_transform, level)) {
        g_clear_pointer(&self->before_transform, qp_level_free);
        self->before_transform = qp_level_copy(level);
        self->total_transform = qp_transform_identity(qp_level_grid(level).kind);
    }

    QpTransform total_transform = qp_transform_rotate_flip(self->total_transform, rotate_flip);
    g_autoptr(QpLevel) after_transform = qp_level_copy(self->before_transform);
    if (!qp_transform_is_identity(total_transform) &&
        !qp_edit_transform_board(after_transform, total_transform, error))
        return;
    qp_level_assign(level, after_transform);
    g_clear_pointer(&self->after_transform, qp_level_free);
    self->after_transform = g_steal_pointer(&after_transform);
    self->total_transform = total_transform;
}

void qp_editor_context_rotate_flip(QpEditorContext *self, QpRotateFlip rotate_flip)
{
    bool turns = rotate_flip == QP_ROTATE_CLOCKWISE || rotate_flip == QP_ROTATE_ANTICLOCKWISE;
    g_autoptr(GError) refusal = NULL;

    qp_editor_context_release(self);
    if (self->tool == &qp_stamp_tool) {
        QpGrid grid = qp_level_grid(self->brush.stamp);
        grid.kind = qp_level_grid(qp_editor_context_level(self)).kind;
        qp_edit_resize_board(self->brush.stamp, grid, (QpAnchor){0, 0});
        qp_edit_transform_board(
            self->brush.stamp,
            qp_transform_rotate_flip(qp_transform_identity(grid.kind), rotate_flip), &refusal);
        qp_editor_context_emit_changes(self, refusal);
    } else if (self->area.cells != NULL) {
        qp_selection_rotate_flip(
            &self->area,
            qp_editor_context_begin(self, turns ? _("Turn Selection") : _("Flip Selection")),
            rotate_flip);
        qp_editor_context_commit(self, false, NULL);
        qp_editor_context_report_lost_pieces(self);
    } else {
        self->selection = QP_NO_CELL;
        rotate_flip_board(self,
                          qp_editor_context_begin(self, turns ? _("Turn Board") : _("Flip Board")),
                          rotate_flip, &refusal);
        qp_editor_context_commit(self, false, refusal);
    }
}

/*
 * Moves the selected area, unless all of it would leave the board, from where it could not be moved
 * back.
 */
static void nudge_area(QpEditorContext *self, QpLevel *level, QpCell offset)
{
    QpGrid grid = qp_level_grid(level);

    for (guint i = 0; i < self->area.cells->len; i++) {
        QpCell cell = g_array_index(self->area.cells, QpCell, i);
        if (qp_grid_contains(grid, qp_grid_shift(grid.kind, cell, offset))) {
            qp_selection_move(&self->area, level, offset);
            return;
        }
    }
}

void qp_editor_context_nudge(QpEditorContext *self, int right, int down)
{
    int piece = qp_editor_context_selected_piece(self);
    if (self->area.cells == NULL && piece < 0)
        return;

    g_autoptr(GError) refusal = NULL;
    QpLevel *level = qp_editor_context_begin(self, piece >= 0 ? _("Move") : _("Move Selection"));
    QpCell from = piece >= 0 ? self->selection : g_array_index(self->area.cells, QpCell, 0);
    QpCell to = {from.x + right, from.y + down};

    if (piece < 0)
        nudge_area(self, level, qp_grid_offset(qp_level_grid(level).kind, from, to));
    else if (qp_edit_move(level, (guint)piece, to, &refusal))
        self->selection = to;
    qp_editor_context_commit(self, false, refusal);
    qp_editor_context_report_lost_pieces(self);
}

void qp_editor_context_crop(QpEditorContext *self)
{
    self->selection = QP_NO_CELL;
    qp_edit_crop_board(qp_editor_context_begin(self, _("Crop")), self->area.cells);
    qp_selection_set(&self->area, NULL);
    qp_editor_context_commit(self, false, NULL);
    qp_editor_context_report_lost_pieces(self);
}

void qp_editor_context_resize(QpEditorContext *self, QpGrid grid, QpAnchor anchor)
{
    self->selection = QP_NO_CELL;
    qp_edit_resize_board(qp_editor_context_begin(self, _("Change Board")), grid, anchor);
    qp_editor_context_commit(self, false, NULL);
    qp_editor_context_report_lost_pieces(self);
}

const QpRecordPath *qp_editor_context_inspected_path(QpEditorContext *self)
{
    return &self->inspected_path;
}

void qp_editor_context_set_inspected_path(QpEditorContext *self, const QpRecordPath *path)
{
    if (memcmp(path, &self->inspected_path, sizeof *path) == 0)
        return;
    self->inspected_path = *path;
    self->pending |= QP_CHANGE_INSPECTED;
    qp_editor_context_emit_changes(self, NULL);
}
