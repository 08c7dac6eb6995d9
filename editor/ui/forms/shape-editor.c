#include "ui/forms/shape-editor.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "model/cells.h"
#include "render/art/shape.h"
#include "ui/forms/theme-colour.h"

enum {
    GRID_SIZE = 320,
    MIN_RADIUS = 3,
};

struct _QpShapeEditor {
    GtkBox parent;
    GtkWidget *area;
    GArray *offsets; /* the shape's cells, row by row */
    QpGridKind kind;
    QpRgb colour;
    int radius;
    QpCell cursor;
    bool adds; /* whether the current drag adds cells or removes them */
};

G_DEFINE_FINAL_TYPE(QpShapeEditor, qp_shape_editor, GTK_TYPE_BOX)

static guint changed_signal;
static const QpCell origin = {0, 0};

static int reach_of(QpShapeEditor *self, QpCell offset)
{
    int farthest = MAX(ABS(offset.x), ABS(offset.y));
    return self->kind == QP_GRID_HEX ? MAX(farthest, ABS(offset.x + offset.y)) : farthest;
}

static double pitch_of(QpShapeEditor *self)
{
    return GRID_SIZE / (2 * self->radius + 1.2);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    QpShapeEditor *self = data;

    cairo_translate(cr, GRID_SIZE / 2.0, GRID_SIZE / 2.0);
    cairo_scale(cr, pitch_of(self), pitch_of(self));
    for (QpCell offset = {0, -self->radius}; offset.y <= self->radius; offset.y++) {
        for (offset.x = -self->radius; offset.x <= self->radius; offset.x++) {
            if (qp_cells_contain(self->offsets, offset)) {
                qp_shape_draw_cell(cr, self->kind, qp_shape_point(self->kind, offset),
                                   self->colour);
            } else if (reach_of(self, offset) <= self->radius) {
                qp_shape_trace_cell(cr, self->kind, qp_shape_point(self->kind, offset), 0.92F);
                qp_cairo_set_theme_colour(cr, self->area, "window_fg_color", 0.15);
                cairo_fill(cr);
            }
        }
    }
    cairo_arc(cr, 0, 0, 0.08, 0, 2 * G_PI);
    qp_cairo_set_theme_colour(cr, self->area, "window_fg_color", 0.8);
    cairo_fill(cr);
    if (gtk_widget_has_visible_focus(self->area)) {
        qp_shape_trace_cell(cr, self->kind, qp_shape_point(self->kind, self->cursor), 0.98F);
        qp_cairo_set_theme_colour(cr, self->area, "accent_color", 1);
        cairo_set_line_width(cr, 0.08);
        cairo_stroke(cr);
    }
}

/*
 * Resizes the grid to leave a ring of empty cells around the shape, up to the largest size that a
 * shape may have.
 */
static void make_room(QpShapeEditor *self)
{
    self->radius = MIN_RADIUS;
    for (guint i = 0; i < self->offsets->len; i++)
        self->radius =
            MAX(self->radius, reach_of(self, g_array_index(self->offsets, QpCell, i)) + 1);
    self->radius = MIN(self->radius, QP_MAX_SHAPE_REACH);
    gtk_widget_queue_draw(self->area);
}

static void emit_changed(QpShapeEditor *self)
{
    g_array_sort(self->offsets, qp_cell_compare);
    g_autofree char *text = qp_cells_format(self->offsets);

    gtk_widget_queue_draw(self->area);
    g_signal_emit(self, changed_signal, 0, text);
}

static void set_cell(QpShapeEditor *self, QpCell offset)
{
    if (reach_of(self, offset) > self->radius ||
        qp_cells_contain(self->offsets, offset) == self->adds)
        return;

    guint place = 0;
    while (place < self->offsets->len &&
           !qp_cell_equal(g_array_index(self->offsets, QpCell, place), offset))
        place++;
    if (self->adds)
        g_array_append_val(self->offsets, offset);
    else
        g_array_remove_index(self->offsets, place);
    emit_changed(self);
}

static QpCell offset_at(QpShapeEditor *self, double x, double y)
{
    vec3s point = qp_vec3((float)((x - GRID_SIZE / 2.0) / pitch_of(self)), 0,
                          (float)((y - GRID_SIZE / 2.0) / pitch_of(self)));
    return qp_grid_offset(self->kind, origin, qp_layout_cell_at(self->kind, point));
}

static void on_press(QpShapeEditor *self, double x, double y, GtkGesture *gesture)
{
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    self->adds = !qp_cells_contain(self->offsets, offset_at(self, x, y));
    set_cell(self, offset_at(self, x, y));
}

static void on_drag(QpShapeEditor *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x = 0;
    double y = 0;

    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    set_cell(self, offset_at(self, x + dx, y + dy));
}

static gboolean on_key(QpShapeEditor *self, guint keyval)
{
    QpCell next = {self->cursor.x + (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                   self->cursor.y + (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up)};

    if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return) {
        self->adds = !qp_cells_contain(self->offsets, self->cursor);
        set_cell(self, self->cursor);
    } else if (qp_cell_equal(next, self->cursor)) {
        return GDK_EVENT_PROPAGATE;
    } else if (reach_of(self, next) <= self->radius) {
        self->cursor = next;
    }
    make_room(self);
    return GDK_EVENT_STOP;
}

static void on_turn(QpShapeEditor *self)
{
    for (QpCell *cell = (QpCell *)self->offsets->data;
         cell < (QpCell *)self->offsets->data + self->offsets->len; cell++)
        *cell = (QpCell){-cell->y, self->kind == QP_GRID_HEX ? cell->x + cell->y : cell->x};
    emit_changed(self);
}

static void on_mirror(QpShapeEditor *self)
{
    for (QpCell *cell = (QpCell *)self->offsets->data;
         cell < (QpCell *)self->offsets->data + self->offsets->len; cell++)
        cell->x = self->kind == QP_GRID_HEX ? -cell->x - cell->y : -cell->x;
    emit_changed(self);
}

static void on_hexes_toggled(QpShapeEditor *self, GtkToggleButton *button)
{
    self->kind = gtk_toggle_button_get_active(button) ? QP_GRID_HEX : QP_GRID_SQUARE;
    make_room(self);
}

static void finalize(GObject *object)
{
    g_array_unref(QP_SHAPE_EDITOR(object)->offsets);
    G_OBJECT_CLASS(qp_shape_editor_parent_class)->finalize(object);
}

static void qp_shape_editor_class_init(QpShapeEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", QP_TYPE_SHAPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void qp_shape_editor_init(QpShapeEditor *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    self->area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", GRID_SIZE, "content-height", GRID_SIZE,
                     "focusable", TRUE, "halign", GTK_ALIGN_START, "tooltip-text",
                     _("Click or drag to add or remove cells. The dot is the cell 0,0."), NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(make_room), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect(self->area, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
    gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(self->area, keys);
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    gtk_box_append(GTK_BOX(self), self->area);
}

static void add_button(QpShapeEditor *self, GtkWidget *row, GtkWidget *button, GCallback handler)
{
    g_signal_connect_swapped(button, "clicked", handler, self);
    gtk_box_append(GTK_BOX(row), button);
}

GtkWidget *qp_shape_editor_new(const QpShape *shape, const QpLevel *level)
{
    QpShapeEditor *self = g_object_new(QP_TYPE_SHAPE_EDITOR, NULL);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GArray *offsets = qp_cells_expand_shape(shape->cells);

    self->offsets = offsets != NULL ? offsets : qp_cells_new();
    self->kind = qp_level_grid(level).kind;
    self->colour = qp_shape_colour(shape);
    make_room(self);
    add_button(self, row, gtk_button_new_with_label(_("Turn")), G_CALLBACK(on_turn));
    add_button(self, row, gtk_button_new_with_label(_("Mirror")), G_CALLBACK(on_mirror));
    if (qp_level_is_library(level))
        add_button(self, row, gtk_toggle_button_new_with_label(_("Show as Hexes")),
                   G_CALLBACK(on_hexes_toggled));
    gtk_box_append(GTK_BOX(self), row);
    return GTK_WIDGET(self);
}
