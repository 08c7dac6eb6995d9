#include "widgets/board-view.h"

#include "widgets/gdk-input.h"
#include "widgets/keyboard-layout.h"
#include "widgets/scene-area.h"

enum {
    MIN_SIZE = 200,
    PIXELS_PER_NOTCH = 25, /* of scrolling on a touchpad */
};

struct _QpBoardView {
    GtkWidget parent;
    QpSceneArea *area;
    GtkWidget *camera_buttons;
    GtkToggleButton *top_down_button;

    QpViewport *viewport; /* or NULL */
    int reported_zoom;
    guint zoom_idle;
};

G_DEFINE_FINAL_TYPE(QpBoardView, qp_board_view, GTK_TYPE_WIDGET)

static guint zoomed_signal;

static int zoom_of(QpBoardView *self)
{
    return qp_camera_controller_zoom_percent(qp_viewport_camera(self->viewport));
}

static gboolean report_zoom(gpointer view)
{
    QpBoardView *self = view;

    self->zoom_idle = 0;
    self->reported_zoom = zoom_of(self);
    g_signal_emit(self, zoomed_signal, 0, self->reported_zoom);
    return G_SOURCE_REMOVE;
}

/* The report is deferred, because resizing also zooms, and no label may change during layout. */
static void queue_zoom_report(QpBoardView *self)
{
    if (self->zoom_idle == 0 && zoom_of(self) != self->reported_zoom)
        self->zoom_idle = g_idle_add_full(G_PRIORITY_DEFAULT, report_zoom, self, NULL);
}

static void redraw(gpointer view, bool is_in_motion)
{
    QpBoardView *self = view;

    queue_zoom_report(self);
    gtk_toggle_button_set_active(self->top_down_button, qp_camera_controller_is_top_down(
                                                            qp_viewport_camera(self->viewport)));
    if (is_in_motion)
        qp_scene_area_queue_motion(self->area);
    else
        gtk_gl_area_queue_render(GTK_GL_AREA(self->area));
}

static vec2s point_at(double x, double y)
{
    return (vec2s){{(float)x, (float)y}};
}

static void on_motion(QpBoardView *self, double x, double y)
{
    if (self->viewport != NULL)
        qp_viewport_pointer_moved(self->viewport, point_at(x, y));
}

static void on_leave(QpBoardView *self)
{
    if (self->viewport != NULL)
        qp_viewport_pointer_left(self->viewport);
}

static QpButton button_of(GtkGestureSingle *drag)
{
    switch (gtk_gesture_single_get_button(drag)) {
    case GDK_BUTTON_MIDDLE:
        return QP_BUTTON_MIDDLE;
    case GDK_BUTTON_SECONDARY:
        return QP_BUTTON_SECONDARY;
    default:
        return QP_BUTTON_PRIMARY;
    }
}

static void on_drag_begin(QpBoardView *self, double x, double y, GtkGestureSingle *drag)
{
    GdkModifierType keys = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));

    if (button_of(drag) == QP_BUTTON_PRIMARY)
        gtk_widget_grab_focus(GTK_WIDGET(self));
    if (self->viewport != NULL)
        qp_viewport_button_pressed(self->viewport, button_of(drag), point_at(x, y),
                                   qp_modifiers_from_gdk(keys));
}

static void on_drag_update(QpBoardView *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x = 0;
    double y = 0;

    gtk_gesture_drag_get_start_point(drag, &x, &y);
    on_motion(self, x + dx, y + dy);
}

static void on_drag_end(QpBoardView *self, double dx, double dy, GtkGestureSingle *drag)
{
    if (self->viewport != NULL)
        qp_viewport_button_released(self->viewport, button_of(drag));
}

static gboolean on_scroll(QpBoardView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    bool is_in_pixels = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE;

    if (self->viewport != NULL)
        qp_viewport_scroll(self->viewport, (float)(is_in_pixels ? dy / PIXELS_PER_NOTCH : dy));
    return GDK_EVENT_STOP;
}

static gboolean on_key_pressed(QpBoardView *self, guint keyval, guint keycode, GdkModifierType keys)
{
    return self->viewport != NULL &&
           qp_viewport_key_pressed(self->viewport,
                                   qp_key_from_keyval(qp_key_position(keyval, keycode)),
                                   qp_modifiers_from_gdk(keys));
}

static void on_key_released(QpBoardView *self, guint keyval, guint keycode)
{
    if (self->viewport != NULL)
        qp_viewport_key_released(self->viewport,
                                 qp_key_from_keyval(qp_key_position(keyval, keycode)));
}

static void on_focus_left(QpBoardView *self)
{
    if (self->viewport != NULL)
        qp_viewport_focus_left(self->viewport);
}

static void run(QpBoardView *self, QpViewportCommand command, QpModifiers modifiers)
{
    if (self->viewport != NULL)
        qp_viewport_run(self->viewport, command, modifiers);
}

static gboolean on_shortcut(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    const QpViewportShortcut *shortcut = data;

    run(QP_BOARD_VIEW(widget), shortcut->command, shortcut->modifiers);
    return GDK_EVENT_STOP;
}

static void on_turn_clicked(QpBoardView *self)
{
    run(self, QP_VIEWPORT_TURN_RIGHT, QP_MODIFIER_NONE);
}

static void on_top_down_clicked(QpBoardView *self)
{
    run(self, QP_VIEWPORT_TOGGLE_TOP_DOWN, QP_MODIFIER_NONE);
}

static void on_fit_clicked(QpBoardView *self)
{
    run(self, QP_VIEWPORT_FIT, QP_MODIFIER_NONE);
}

static void follow_animation_setting(QpBoardView *self)
{
    gboolean is_enabled = TRUE;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &is_enabled,
                 NULL);
    if (self->viewport != NULL)
        qp_camera_controller_reduce_motion(qp_viewport_camera(self->viewport), !is_enabled);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = MIN_SIZE;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    QpBoardView *self = QP_BOARD_VIEW(widget);
    GtkWidget *children[] = {GTK_WIDGET(self->area), self->camera_buttons};

    for (gsize i = 0; i < G_N_ELEMENTS(children); i++) {
        gtk_widget_get_preferred_size(children[i], NULL, NULL);
        gtk_widget_allocate(children[i], width, height, -1, NULL);
    }
    if (self->viewport != NULL) {
        qp_viewport_resize(self->viewport, point_at(width, height));
        queue_zoom_report(self);
    }
}

static void dispose(GObject *object)
{
    qp_board_view_set_viewport(QP_BOARD_VIEW(object), NULL);
    gtk_widget_dispose_template(GTK_WIDGET(object), QP_TYPE_BOARD_VIEW);
    G_OBJECT_CLASS(qp_board_view_parent_class)->dispose(object);
}

static void qp_board_view_class_init(QpBoardViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    zoomed_signal = g_signal_new("zoomed", QP_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);

    g_type_ensure(QP_TYPE_SCENE_AREA);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/widgets/board-view.ui");
    gtk_widget_class_bind_template_child(widget_class, QpBoardView, area);
    gtk_widget_class_bind_template_child(widget_class, QpBoardView, camera_buttons);
    gtk_widget_class_bind_template_child(widget_class, QpBoardView, top_down_button);
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
    gtk_widget_class_bind_template_callback(widget_class, on_scroll);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_key_released);
    gtk_widget_class_bind_template_callback(widget_class, on_focus_left);
    gtk_widget_class_bind_template_callback(widget_class, on_turn_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_top_down_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_fit_clicked);
}

static void add_drag(QpBoardView *self, guint button)
{
    GtkGesture *drag = gtk_gesture_drag_new();

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), button);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(GTK_WIDGET(self->area), GTK_EVENT_CONTROLLER(drag));
}

static void add_shortcuts(QpBoardView *self)
{
    GtkEventController *controller = gtk_shortcut_controller_new();

    for (const QpViewportShortcut *shortcut = qp_viewport_shortcuts; shortcut->key != QP_KEY_OTHER;
         shortcut++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controller),
            gtk_shortcut_new(qp_shortcut_trigger_new(shortcut->key, shortcut->modifiers),
                             gtk_callback_action_new(on_shortcut, (gpointer)shortcut, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void qp_board_view_init(QpBoardView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_drag(self, GDK_BUTTON_PRIMARY);
    add_drag(self, GDK_BUTTON_MIDDLE);
    add_drag(self, GDK_BUTTON_SECONDARY);
    add_shortcuts(self);
    g_signal_connect_object(gtk_widget_get_settings(GTK_WIDGET(self)),
                            "notify::gtk-enable-animations", G_CALLBACK(follow_animation_setting),
                            self, G_CONNECT_SWAPPED);
}

void qp_board_view_set_viewport(QpBoardView *self, QpViewport *viewport)
{
    if (viewport == self->viewport)
        return;
    if (self->viewport != NULL) {
        qp_viewport_focus_left(self->viewport);
        qp_viewport_set_front_end(self->viewport, NULL, NULL);
    }
    g_clear_handle_id(&self->zoom_idle, g_source_remove);
    self->viewport = viewport;
    qp_scene_area_set_scene(self->area, viewport != NULL ? qp_viewport_scene(viewport) : NULL);
    if (viewport != NULL) {
        qp_viewport_set_front_end(viewport, redraw, self);
        follow_animation_setting(self);
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    }
}

static gboolean take_focus(gpointer view)
{
    if (gtk_widget_get_mapped(view))
        gtk_widget_grab_focus(view);
    return G_SOURCE_REMOVE;
}

/*
 * GTK focuses the menu's button after this signal, so the board takes the focus later still. The
 * priority puts that before the next key.
 */
static void on_menu_closed(QpBoardView *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, take_focus, g_object_ref(self), g_object_unref);
}

void qp_board_view_take_focus_after(QpBoardView *self, GtkMenuButton *menu)
{
    g_signal_connect_object(gtk_menu_button_get_popover(menu), "closed", G_CALLBACK(on_menu_closed),
                            self, G_CONNECT_SWAPPED);
}

void qp_board_view_make_room_for_hud(QpBoardView *self, GtkOrientation orientation)
{
    gtk_widget_remove_css_class(self->camera_buttons, "linked");
    g_object_set(self->camera_buttons, "orientation", orientation, "valign", GTK_ALIGN_START, NULL);
}

void qp_board_view_show_camera_buttons(QpBoardView *self, bool are_shown)
{
    gtk_widget_set_visible(self->camera_buttons, are_shown);
}
