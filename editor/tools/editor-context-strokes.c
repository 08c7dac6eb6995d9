/* The editor context's strokes. A stroke is one command, lasting from a press to its release. */
#include "tools/editor-context-private.h"

#include "base/i18n.h"
#include "document/art.h"

enum {
    MAX_CELLS_TO_SEARCH_FOR_PREVIEW = 256 * 256,
};

/*
 * Returns the tool that a press on a cell uses. A press inside the selected area may drag that
 * area.
 */
static const QpTool *tool_at(const QpEditorContext *self, QpCell cell, QpCombine combine)
{
    bool grabs =
        self->tool == &qp_select_tool || (self->tool->selects && combine == QP_COMBINE_REPLACE);

    return grabs && self->area.cells != NULL && qp_cells_contain(self->area.cells, cell)
               ? &qp_move_area_tool
               : self->tool;
}

static QpStroke stroke_at(QpEditorContext *self, QpLevel *level, QpCell cell, QpCombine combine)
{
    return (QpStroke){tool_at(self, cell, combine),
                      level,
                      &self->brush,
                      &self->area,
                      combine,
                      cell,
                      cell,
                      self->selection};
}

const QpTool *qp_editor_context_stroke_tool(QpEditorContext *self)
{
    return qp_workspace_in_command(self->workspace) ? self->stroke.tool : NULL;
}

bool qp_editor_context_in_stroke(QpEditorContext *self)
{
    return qp_editor_context_stroke_tool(self) != NULL;
}

GArray *qp_editor_context_preview_cells(QpEditorContext *self, QpCell cell)
{
    g_autoptr(QpLevel) level = qp_level_copy(qp_editor_context_level(self));
    QpStroke stroke = stroke_at(self, level, cell, QP_COMBINE_REPLACE);
    bool is_slow = stroke.tool->searches &&
                   qp_grid_area(qp_level_grid(level)) > MAX_CELLS_TO_SEARCH_FOR_PREVIEW;

    if (stroke.tool->cover == NULL || !qp_cell_is_set(cell) || qp_editor_context_in_stroke(self) ||
        is_slow)
        return qp_cells_new();
    return qp_stroke_cover(&stroke, cell);
}

QpLevel *qp_editor_context_preview_level(QpEditorContext *self, QpCell cell)
{
    QpLevel *level = qp_level_copy(qp_editor_context_level(self));
    QpStroke stroke = stroke_at(self, level, cell, QP_COMBINE_REPLACE);

    if (stroke.tool->shows_result && qp_cell_is_set(cell) && !qp_editor_context_in_stroke(self))
        stroke.tool->apply(&stroke, cell, NULL);
    return level;
}

static void adopt_art(QpEditorContext *self, guint first)
{
    if (qp_level_count(self->stroke.level, QP_SECTION_DEFINITIONS) == first)
        return;
    qp_art_import_pasted(self->document, self->stroke.level, first);
    qp_workspace_link(self->workspace, self->document);
}

void qp_editor_context_press(QpEditorContext *self, QpCell cell, QpCombine combine)
{
    g_autoptr(GError) refusal = NULL;
    QpStroke planned = stroke_at(self, NULL, cell, combine);
    const QpTool *tool = planned.tool;
    QpLevel *level = qp_editor_context_begin(self, _(qp_stroke_command(&planned)));
    guint n_definitions = qp_level_count(level, QP_SECTION_DEFINITIONS);

    g_clear_pointer(&self->before_stroke, qp_board_free);
    self->before_stroke = qp_board_copy(qp_level_board(level));
    self->stroke = stroke_at(self, level, cell, combine);
    self->stroke.before = self->before_stroke;
    if ((tool->begin == NULL || tool->begin(&self->stroke, cell, &refusal)) &&
        self->stroke.picked == NULL) {
        tool->apply(&self->stroke, cell, &refusal);
        adopt_art(self, n_definitions);
    } else {
        qp_workspace_cancel(self->workspace);
    }
    self->selection = self->stroke.selection;
    if (self->stroke.picked != NULL)
        qp_editor_context_choose_picked(self, self->stroke.picked);
    qp_editor_context_emit_changes(self, refusal);
    if (refusal == NULL && qp_stroke_is_confined(&self->stroke) &&
        !qp_cells_contain(self->area.cells, cell))
        qp_editor_context_show_notice(self, _("Only the selection is changed. Escape deselects."));
}

void qp_editor_context_drag(QpEditorContext *self, QpCell cell)
{
    const QpTool *tool = qp_editor_context_stroke_tool(self);
    if (tool == NULL || qp_cell_equal(cell, self->stroke.previous) || !qp_cell_is_set(cell) ||
        tool->gesture == QP_GESTURE_CLICK)
        return;

    g_autoptr(GError) refusal = NULL;
    if (tool->gesture == QP_GESTURE_RUBBER_BAND) {
        qp_workspace_cancel(self->workspace);
        qp_workspace_begin(self->workspace, _(qp_stroke_command(&self->stroke)));
        self->stroke.level = qp_workspace_edit(self->workspace, self->document);
    } else if (tool->gesture == QP_GESTURE_FREEHAND) {
        g_autoptr(GArray) line =
            qp_grid_line(qp_level_grid(self->stroke.level).kind, self->stroke.previous, cell);
        for (guint i = 1; i + 1 < line->len; i++)
            tool->apply(&self->stroke, g_array_index(line, QpCell, i), NULL);
    }
    tool->apply(&self->stroke, cell, &refusal);
    self->stroke.previous = cell;
    self->selection = self->stroke.selection;
    qp_editor_context_emit_changes(self, refusal);
}

void qp_editor_context_release(QpEditorContext *self)
{
    const QpTool *tool = qp_editor_context_stroke_tool(self);
    if (tool == NULL)
        return;

    if (self->stroke.is_no_op)
        qp_workspace_cancel(self->workspace);
    else
        qp_editor_context_close_command(self, false);
    qp_editor_context_emit_changes(self, NULL);
    if (tool == &qp_move_area_tool)
        qp_editor_context_report_lost_pieces(self);
}

void qp_editor_context_cancel_stroke(QpEditorContext *self)
{
    const QpTool *tool = qp_editor_context_stroke_tool(self);

    if (tool == &qp_move_area_tool)
        tool->apply(&self->stroke, self->stroke.start, NULL);
    else if (tool != NULL && tool->selects)
        qp_selection_cover(&self->area, QP_COMBINE_ADD, qp_cells_new());
    self->stroke.is_no_op = true;
    self->selection = QP_NO_CELL;
    qp_editor_context_release(self);
}
