#include "ui/panels/canvas.h"

#include "base/i18n.h"
#include "model/cells.h"
#include "model/check-events.h"
#include "play/captions.h"
#include "tools/area.h"
#include "tools/height-labels.h"
#include "ui/panels/overlay-menu.h"
#include "ui/panels/tool-bar.h"
#include "widgets/board-view.h"
#include "widgets/labels.h"
#include "widgets/layout-shortcuts.h"
#include "widgets/long-text.h"
#include "widgets/ticker.h"

enum {
    MAX_CELLS_TO_SHADE = 128 * 128,
};

struct _QpEditCanvas {
    GtkBox parent;
    QpBoardView *board;
    QpViewport *viewport;
    QpTicker ticker;
    GtkBox *tool_bar;
    GtkLabel *cell_label, *hint_label;

    QpEditorContext *context;
    const QpDocument *shown;
    GHashTable *viewpoints; /* QpDocument → QpViewpoint */

    QpCanvasOverlay *overlay;
    GArray *area_marks;    /* QpCell: those of the selected area that are marked */
    GArray *problem_cells; /* QpCell */
    GArray *heat;          /* QpMark, or NULL */
    QpPick pressed;
    bool has_anchor; /* A first click has begun a shape, and a second will end it. */
    bool has_moved;
};

G_DEFINE_FINAL_TYPE(QpEditCanvas, qp_edit_canvas, GTK_TYPE_BOX)

static QpCell pointed_cell(QpEditCanvas *self)
{
    QpPick pick = qp_viewport_pick(self->viewport);
    bool picks_pieces = qp_editor_context_tool(self->context)->picks_pieces &&
                        !qp_editor_context_in_stroke(self->context);
    return picks_pieces ? pick.cell : pick.ground;
}

static void show_pointer(QpEditCanvas *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    if (level == NULL)
        return;

    QpScene *scene = qp_viewport_scene(self->viewport);
    const QpTool *tool = qp_editor_context_tool(self->context);
    const QpRecord *prototype = qp_editor_context_brush(self->context)->prototype;
    QpCell cell = pointed_cell(self);
    bool accepted = tool->accepts == NULL || tool->accepts(level, cell);

    scene->pointer = (QpMark){cell, accepted ? QP_MARK_POINTER : QP_MARK_REFUSED};
    qp_scene_clear_transients(scene);
    if (tool->shows_prototype && prototype != NULL && accepted &&
        qp_level_piece_at(level, cell) < 0) {
        QpFigure ghost = qp_scene_figure_for(scene, prototype);
        ghost.piece.at = cell;
        ghost.opacity = 0.6F;
        g_array_append_val(scene->ghosts, ghost);
    }
    if (qp_tool_paints_heights(tool, qp_editor_context_brush(self->context)))
        qp_height_labels_add(scene, cell);

    g_autofree char *caption = qp_caption_for_cell(level, scene->index, cell);
    qp_label_set_text(self->cell_label, caption);
    qp_viewport_redraw(self->viewport);
}

static void show_hint(QpEditCanvas *self)
{
    const QpTool *tool = qp_editor_context_tool(self->context);
    const QpBrush *brush = qp_editor_context_brush(self->context);
    const char *hint =
        qp_tool_paints_heights(tool, brush) ? qp_height_brush_hint(brush->heights) : tool->hint;

    qp_label_take_text(self->hint_label, qp_layout_shortcuts_in_text(GTK_WIDGET(self), _(hint)));
}

static void forget_document(QpEditCanvas *self, gconstpointer document)
{
    g_hash_table_remove(self->viewpoints, document);
    if (document == self->shown)
        self->shown = NULL;
}

/* Shows another document. Each has its own camera, which starts by looking straight down. */
static void switch_document(QpEditCanvas *self, const QpDocument *document)
{
    QpViewpoint leaving = qp_camera_controller_viewpoint(qp_viewport_camera(self->viewport));
    const QpViewpoint *known = g_hash_table_lookup(self->viewpoints, document);

    if (self->shown != NULL)
        g_hash_table_insert(self->viewpoints, (gpointer)self->shown,
                            g_memdup2(&leaving, sizeof leaving));
    self->shown = document;
    qp_viewport_show_level(self->viewport, qp_document_level(document));
    if (known != NULL)
        qp_camera_controller_jump(qp_viewport_camera(self->viewport), *known);
    else
        qp_viewport_reset_camera(self->viewport, QP_PITCH_TOP_DOWN, QP_NO_CELL);
}

static void show_level(QpEditCanvas *self)
{
    g_autoptr(QpLevel) level = qp_editor_context_preview_level(self->context, pointed_cell(self));
    qp_viewport_show_level(self->viewport, level);
}

/* Marks only the border of a large area, since all marks are laid out at each move of the pointer.
 */
static void update_area_marks(QpEditCanvas *self)
{
    const GArray *area = qp_editor_context_selected_area(self->context);
    QpGridKind kind = qp_level_grid(qp_editor_context_level(self->context)).kind;

    g_array_set_size(self->area_marks, 0);
    if (area != NULL && area->len > MAX_CELLS_TO_SHADE)
        qp_area_border(kind, area, self->area_marks);
    else if (area != NULL)
        g_array_append_vals(self->area_marks, area->data, area->len);
}

/*
 * Marks the zones and units that the inspector's record refers to. That is the selected piece, if
 * there is one.
 */
static void mark_inspected_record(QpEditCanvas *self, GArray *marks)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    int piece = qp_editor_context_selected_piece(self->context);
    const QpRecord *record =
        piece >= 0 ? qp_level_get(level, QP_SECTION_PIECES, (guint)piece)
                   : qp_record_path_get(level, qp_editor_context_inspected_path(self->context));
    g_autoptr(GArray) zones = qp_cells_new();
    g_autoptr(GArray) units = qp_cells_new();

    if (record != NULL)
        qp_record_find_places(record, level, zones, units);
    qp_marks_add_all(marks, zones, QP_MARK_MOVE);
    qp_marks_add_all(marks, units, QP_MARK_SELECTED);
}

static void show_marks(QpEditCanvas *self)
{
    if (self->shown == NULL || self->shown != qp_editor_context_document(self->context))
        return;

    g_autoptr(GArray) marks = qp_marks_new();
    if (self->heat != NULL)
        g_array_append_vals(marks, self->heat->data, self->heat->len);
    qp_canvas_overlay_add_marks(self->overlay, marks);
    mark_inspected_record(self, marks);
    qp_marks_add_all(marks, self->area_marks, QP_MARK_AREA);
    if (qp_editor_context_tool(self->context) == &qp_zone_tool) {
        const QpLevel *level = qp_editor_context_level(self->context);
        const QpRecord *zone =
            qp_level_find(level, &qp_zone_type, qp_editor_context_brush(self->context)->zone);
        g_autoptr(GArray) cells =
            qp_cells_expand(zone != NULL ? qp_as_zone(zone)->cells : "", qp_level_grid(level));
        qp_marks_add_all(marks, cells, QP_MARK_MOVE);
    }
    g_autoptr(GArray) preview = qp_editor_context_preview_cells(self->context, pointed_cell(self));
    if (preview->len > 1)
        qp_marks_add_all(marks, preview,
                         qp_editor_context_tool(self->context)->shows_result ? QP_MARK_POINTER
                                                                             : QP_MARK_SELECTED);
    qp_marks_add_all(marks, self->problem_cells, QP_MARK_TARGET);
    qp_marks_add(marks, qp_editor_context_selected_cell(self->context), QP_MARK_SELECTED);
    qp_scene_set_marks(qp_viewport_scene(self->viewport), marks);
    qp_viewport_redraw(self->viewport);
}

static void on_context_changed(QpEditCanvas *self, QpChanges changes)
{
    if (changes & QP_CHANGE_CURRENT_DOCUMENT)
        switch_document(self, qp_editor_context_document(self->context));
    if (changes & QP_CHANGE_STROKE)
        self->has_anchor &= qp_editor_context_in_stroke(self->context);
    if (changes & QP_CHANGE_TOOL)
        qp_camera_controller_reserve_shift(qp_viewport_camera(self->viewport),
                                           qp_editor_context_tool(self->context)->selects);
    if (changes & (QP_CHANGE_TOOL | QP_CHANGE_BRUSH))
        show_hint(self);
    if (changes & QP_CHANGE_SELECTION)
        update_area_marks(self);

    /* The level is shown with the stamp on it, so it depends on the tool and the brush too. */
    if (changes & (QP_CHANGES_LEVEL | QP_CHANGE_TOOL | QP_CHANGE_BRUSH | QP_CHANGE_STROKE))
        show_level(self);
    show_marks(self);
    show_pointer(self);
}

static void on_problems_changed(QpEditCanvas *self)
{
    const QpProblems *problems = qp_editor_context_problems(self->context);
    guint n_marked = self->problem_cells->len;

    g_array_set_size(self->problem_cells, 0);
    for (guint i = 0; problems != NULL && i < problems->listed->len; i++) {
        if (qp_cell_is_set(qp_problems_get(problems, i)->cell))
            g_array_append_vals(self->problem_cells, &qp_problems_get(problems, i)->cell, 1);
    }
    if (n_marked > 0 || self->problem_cells->len > 0)
        show_marks(self);
}

static void on_pointed(gpointer canvas)
{
    QpEditCanvas *self = canvas;
    if (qp_editor_context_level(self->context) == NULL)
        return;
    if (self->has_anchor)
        qp_editor_context_drag(self->context, pointed_cell(self));
    if (qp_editor_context_tool(self->context)->shows_result)
        show_level(self);
    if (qp_editor_context_tool(self->context)->cover != NULL)
        show_marks(self);
    show_pointer(self);
}

static void on_pressed(gpointer canvas, QpModifiers keys)
{
    QpEditCanvas *self = canvas;
    self->has_moved = self->has_anchor;
    if (self->has_anchor)
        return;
    self->pressed = qp_viewport_pick(self->viewport);

    QpCombine combine = keys & QP_MODIFIER_SHIFT ? QP_COMBINE_ADD : QP_COMBINE_REPLACE;
    qp_editor_context_press(self->context, pointed_cell(self),
                            keys & QP_MODIFIER_CONTROL ? QP_COMBINE_SUBTRACT : combine);
}

static void on_dragged(gpointer canvas)
{
    QpEditCanvas *self = canvas;
    QpPick pick = qp_viewport_pick(self->viewport);

    /*
     * A press on an upright figure is also over the ground behind it. A slight movement must not
     * count as a drag to that cell.
     */
    if (qp_editor_context_tool(self->context)->picks_pieces &&
        qp_cell_equal(pick.cell, self->pressed.cell) &&
        qp_cell_equal(pick.ground, self->pressed.ground))
        return;
    self->has_moved |= !qp_cell_equal(pick.ground, self->pressed.ground);
    qp_editor_context_drag(self->context, pick.ground);
}

static void on_released(gpointer canvas)
{
    QpEditCanvas *self = canvas;
    const QpTool *tool = qp_editor_context_stroke_tool(self->context);

    self->has_anchor = tool != NULL && tool->gesture == QP_GESTURE_RUBBER_BAND && !self->has_moved;
    if (!self->has_anchor)
        qp_editor_context_release(self->context);
}

static bool tick(gpointer viewport, float seconds)
{
    qp_viewport_tick(viewport, seconds);
    return qp_viewport_needs_ticks(viewport);
}

static void on_ticks_needed(gpointer canvas)
{
    QpEditCanvas *self = canvas;
    qp_ticker_start(&self->ticker);
}

static const QpViewportListener viewport_listener = {
    .pointed = on_pointed,
    .pressed = on_pressed,
    .dragged = on_dragged,
    .released = on_released,
    .ticks_needed = on_ticks_needed,
};

static void on_zoom_clicked(QpEditCanvas *self)
{
    qp_camera_controller_reset_zoom(qp_viewport_camera(self->viewport));
}

static void on_zoomed(GtkLabel *label, int percent)
{
    qp_label_take_text(label, g_strdup_printf("%d%%", percent));
}

static void dispose(GObject *object)
{
    QpEditCanvas *self = QP_EDIT_CANVAS(object);
    qp_ticker_stop(&self->ticker);
    if (self->board != NULL)
        qp_board_view_set_viewport(self->board, NULL);
    g_clear_pointer(&self->viewport, qp_viewport_free);
    gtk_widget_dispose_template(GTK_WIDGET(self), QP_TYPE_EDIT_CANVAS);
    g_clear_pointer(&self->viewpoints, g_hash_table_unref);
    g_clear_pointer(&self->problem_cells, g_array_unref);
    g_clear_pointer(&self->area_marks, g_array_unref);
    if (self->overlay != NULL)
        g_signal_handlers_disconnect_by_data(self->overlay, self);
    g_clear_object(&self->overlay);
    g_clear_pointer(&self->heat, g_array_unref);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_edit_canvas_parent_class)->dispose(object);
}

static void qp_edit_canvas_class_init(QpEditCanvasClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(QP_TYPE_BOARD_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/editor/panels/canvas.ui");
    gtk_widget_class_bind_template_child(widget_class, QpEditCanvas, board);
    gtk_widget_class_bind_template_child(widget_class, QpEditCanvas, tool_bar);
    gtk_widget_class_bind_template_child(widget_class, QpEditCanvas, cell_label);
    gtk_widget_class_bind_template_child(widget_class, QpEditCanvas, hint_label);
    gtk_widget_class_bind_template_callback(widget_class, on_zoomed);
    gtk_widget_class_bind_template_callback(widget_class, on_zoom_clicked);
}

static void qp_edit_canvas_init(QpEditCanvas *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->viewport = qp_viewport_new(&viewport_listener, self);
    self->ticker = (QpTicker){GTK_WIDGET(self), tick, self->viewport};
    qp_board_view_set_viewport(self->board, self->viewport);
    self->problem_cells = qp_cells_new();
    self->area_marks = qp_cells_new();
    self->viewpoints = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    qp_viewport_scene(self->viewport)->shows_editing_aids = true;
    qp_camera_controller_set_insets(qp_viewport_camera(self->viewport), (QpInsets){.top = 36});
}

void qp_edit_canvas_follow(QpEditCanvas *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    qp_tool_bar_fill(self->tool_bar, context);
    self->overlay = qp_canvas_overlay_new(context);

    GtkWidget *views = qp_overlay_menu_new(G_ACTION_MAP(gtk_widget_get_root(GTK_WIDGET(self))),
                                           context, self->overlay);
    qp_edit_canvas_take_focus_after(
        self, GTK_MENU_BUTTON(gtk_widget_get_last_child(GTK_WIDGET(self->tool_bar))));
    gtk_box_append(self->tool_bar, views);
    qp_edit_canvas_take_focus_after(self, GTK_MENU_BUTTON(views));
    g_signal_connect_swapped(self->overlay, "changed", G_CALLBACK(show_marks), self);
    g_signal_connect_object(context, "document-closed", G_CALLBACK(forget_document), self,
                            G_CONNECT_SWAPPED);
    qp_editor_context_subscribe(context, QP_CHANGE_PROBLEMS, G_CALLBACK(on_problems_changed), self);
    qp_editor_context_subscribe(context,
                                QP_CHANGES_LEVEL | QP_CHANGE_SELECTION | QP_CHANGE_TOOL |
                                    QP_CHANGE_BRUSH | QP_CHANGE_STROKE | QP_CHANGE_INSPECTED,
                                G_CALLBACK(on_context_changed), self);
}

void qp_edit_canvas_take_focus_after(QpEditCanvas *self, GtkMenuButton *menu)
{
    qp_board_view_take_focus_after(self->board, menu);
}

void qp_edit_canvas_show_heat(QpEditCanvas *self, GArray *marks)
{
    if (self->overlay == NULL)
        return;
    g_clear_pointer(&self->heat, g_array_unref);
    self->heat = g_array_ref(marks);
    show_marks(self);
}

void qp_edit_canvas_reveal(QpEditCanvas *self, QpCell cell)
{
    qp_editor_context_select(self->context, cell);
    if (qp_grid_contains(qp_level_grid(qp_editor_context_level(self->context)), cell))
        qp_viewport_point_at(self->viewport, cell);
    qp_edit_canvas_focus(self);
}

void qp_edit_canvas_focus(QpEditCanvas *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}
