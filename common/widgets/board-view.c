#include "widgets/board-view.h"

#include "render/figure.h"
#include "widgets/camera-controller.h"
#include "widgets/scene-area.h"

struct _QpBoardView {
    GtkWidget parent;
    QpSceneArea *area;
    GtkWidget *camera_buttons;
    GtkToggleButton *top_down_button;

    QpScene *scene;
    QpCameraController *camera_controller;
    QpPick pick;
    vec2s pointer;
    bool follows_pointer; /* false outside the board, and once the arrow keys have taken over */
    bool pointer_known;
    bool dragging;
    GdkModifierType modifiers;
    QpCell home; /* where to start if the whole board turns out too small to read */
    int told_zoom;
    guint telling_zoom;
};

G_DEFINE_FINAL_TYPE(QpBoardView, qp_board_view, GTK_TYPE_WIDGET)

enum {
    PRESSED,
    DRAGGED,
    RELEASED,
    POINTED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];
static guint zoomed_signal;

/* Returns whether it is a change. */
static bool set_pick(QpBoardView *self, QpPick pick)
{
    if (qp_cell_equal(pick.cell, self->pick.cell) &&
        qp_cell_equal(pick.ground, self->pick.ground) &&
        qp_cell_equal(pick.beside, self->pick.beside))
        return false;
    self->pick = pick;
    g_signal_emit(self, signals[POINTED], 0);
    return true;
}

static bool follow_pointer(QpBoardView *self, double x, double y)
{
    self->pointer = (vec2s){{(float)x, (float)y}};
    self->follows_pointer = true;
    return self->scene->level != NULL && set_pick(self, qp_scene_pick(self->scene, self->pointer));
}

static gboolean tell_zoom(gpointer data)
{
    QpBoardView *self = data;

    self->telling_zoom = 0;
    self->told_zoom = qp_camera_controller_zoom_percent(self->camera_controller);
    g_signal_emit(self, zoomed_signal, 0, self->told_zoom);
    return G_SOURCE_REMOVE;
}

/* Not at once: a resize zooms too, and no label may change during a layout. */
static void notice_zoom(QpBoardView *self)
{
    if (self->telling_zoom == 0 &&
        qp_camera_controller_zoom_percent(self->camera_controller) != self->told_zoom)
        self->telling_zoom = g_idle_add_full(G_PRIORITY_DEFAULT, tell_zoom, self, NULL);
}

static void on_camera_moved(GtkWidget *widget)
{
    QpBoardView *self = QP_BOARD_VIEW(widget);

    notice_zoom(self);

    gtk_toggle_button_set_active(self->top_down_button,
                                 qp_camera_controller_is_top_down(self->camera_controller));
    if (self->follows_pointer)
        follow_pointer(self, self->pointer.x, self->pointer.y);
    qp_board_view_redraw_in_motion(self);
}

static void on_motion(QpBoardView *self, double x, double y)
{
    /* GTK repeats the last position whenever the layout changes; that is not the user's doing. */
    vec2s point = {{(float)x, (float)y}};
    if (!self->pointer_known && qp_cell_is_set(self->pick.cell))
        self->pointer = point;
    self->pointer_known = true;
    if (glms_vec2_distance(self->pointer, point) > 0.5F && follow_pointer(self, x, y) &&
        self->dragging)
        g_signal_emit(self, signals[DRAGGED], 0);
}

static void on_leave(QpBoardView *self)
{
    if (self->follows_pointer && !self->dragging) {
        self->follows_pointer = false;
        set_pick(self, (QpPick){QP_NO_CELL, QP_NO_CELL, QP_NO_CELL});
    }
}

static void on_drag_begin(QpBoardView *self, double x, double y, GtkEventController *drag)
{
    self->modifiers = gtk_event_controller_get_current_event_state(drag);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    follow_pointer(self, x, y);
    self->dragging = true;
    g_signal_emit(self, signals[PRESSED], 0);
}

static void on_drag_update(QpBoardView *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    on_motion(self, x + dx, y + dy);
}

static void on_drag_end(QpBoardView *self)
{
    self->dragging = false;
    g_signal_emit(self, signals[RELEASED], 0);
}

/* The neighbour that lies most nearly in a direction on screen. */
static QpCell neighbour_toward(const QpScene *scene, QpCell from, int right, int down)
{
    QpGridKind kind = qp_level_grid(scene->level).kind;
    vec3s east = qp_camera_projection(&scene->camera).right;
    vec3s south = qp_vec3(-east.z, 0, east.x);

    /* Straight up falls between two hexes. Leaning by turns keeps the cursor in its column. */
    float lean = (from.y & 1) ? -0.1F : 0.1F;
    vec3s wanted = qp_vec3_along(glms_vec3_scale(east, (float)right + lean), south, (float)down);
    return qp_layout_cell_at(kind, glms_vec3_add(qp_layout_centre(kind, from), wanted));
}

static void move_cursor(GtkWidget *widget, const char *name, GVariant *offset)
{
    QpBoardView *self = QP_BOARD_VIEW(widget);
    QpGrid grid = qp_level_grid(self->scene->level);
    int right = 0;
    int down = 0;
    g_variant_get(offset, "(ii)", &right, &down);

    QpCell next = qp_grid_contains(grid, self->pick.cell)
                      ? neighbour_toward(self->scene, self->pick.cell, right, down)
                      : qp_layout_cell_at(grid.kind, self->scene->camera.target);
    qp_board_view_point_at(
        self, (QpCell){CLAMP(next.x, 0, grid.width - 1), CLAMP(next.y, 0, grid.height - 1)});
}

static void activate_cursor(GtkWidget *widget, const char *name, GVariant *modifiers)
{
    QpBoardView *self = QP_BOARD_VIEW(widget);
    if (qp_cell_is_set(self->pick.cell) && !self->dragging) {
        self->modifiers = (GdkModifierType)g_variant_get_int32(modifiers);
        g_signal_emit(self, signals[PRESSED], 0);
        g_signal_emit(self, signals[RELEASED], 0);
    }
}

static void fit(GtkWidget *widget, const char *name, GVariant *parameter)
{
    qp_camera_controller_fit(QP_BOARD_VIEW(widget)->camera_controller);
}

static void toggle_top_down(GtkWidget *widget, const char *name, GVariant *parameter)
{
    QpCameraController *camera_controller = QP_BOARD_VIEW(widget)->camera_controller;
    qp_camera_controller_set_top_down(camera_controller,
                                      !qp_camera_controller_is_top_down(camera_controller));
}

static void on_top_down_clicked(QpBoardView *self)
{
    toggle_top_down(GTK_WIDGET(self), NULL, NULL);
}

static void turn(GtkWidget *widget, const char *name, GVariant *steps)
{
    QpBoardView *self = QP_BOARD_VIEW(widget);
    int directions = qp_grid_directions(qp_level_grid(self->scene->level).kind);
    qp_camera_controller_turn(self->camera_controller,
                              2 * GLM_PIf * (float)g_variant_get_int32(steps) / (float)directions);
}

static void zoom(GtkWidget *widget, const char *name, GVariant *steps)
{
    qp_camera_controller_zoom(QP_BOARD_VIEW(widget)->camera_controller,
                              powf(1.5F, (float)g_variant_get_int32(steps)));
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = 200;
}

static void go_home_if_too_far(QpBoardView *self)
{
    if (!qp_cell_is_set(self->home) || self->scene->camera.viewport.y < 1)
        return;

    QpProjection projection = qp_camera_projection(&self->scene->camera);
    if (qp_projection_scale_at(&projection, self->scene->camera.target) < 2 * QP_DETAIL_SCALE)
        qp_camera_controller_look_at(self->camera_controller, self->home);
    self->home = QP_NO_CELL;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    QpBoardView *self = QP_BOARD_VIEW(widget);
    GtkWidget *children[] = {GTK_WIDGET(self->area), self->camera_buttons};

    for (gsize i = 0; i < G_N_ELEMENTS(children); i++) {
        gtk_widget_get_preferred_size(children[i], NULL, NULL);
        gtk_widget_allocate(children[i], width, height, -1, NULL);
    }
    vec2s viewport = {{(float)width, (float)height}};
    if (!glms_vec2_eqv(viewport, self->scene->camera.viewport)) {
        self->scene->camera.viewport = viewport;
        qp_camera_controller_refresh(self->camera_controller);
        go_home_if_too_far(self);
        notice_zoom(self);
    }
}

static void dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), QP_TYPE_BOARD_VIEW);
    G_OBJECT_CLASS(qp_board_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_clear_handle_id(&QP_BOARD_VIEW(object)->telling_zoom, g_source_remove);
    qp_camera_controller_free(QP_BOARD_VIEW(object)->camera_controller);
    G_OBJECT_CLASS(qp_board_view_parent_class)->finalize(object);
}

static void qp_board_view_class_init(QpBoardViewClass *klass)
{
    static const char *const signal_names[N_SIGNALS] = {"pressed", "dragged", "released",
                                                        "pointed"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    for (int i = 0; i < N_SIGNALS; i++) {
        signals[i] = g_signal_new(signal_names[i], QP_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    }
    zoomed_signal = g_signal_new("zoomed", QP_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);

    gtk_widget_class_install_action(widget_class, "board.move-cursor", "(ii)", move_cursor);
    gtk_widget_class_install_action(widget_class, "board.activate", "i", activate_cursor);
    gtk_widget_class_install_action(widget_class, "board.fit", NULL, fit);
    gtk_widget_class_install_action(widget_class, "board.top-down", NULL, toggle_top_down);
    gtk_widget_class_install_action(widget_class, "board.turn", "i", turn);
    gtk_widget_class_install_action(widget_class, "board.zoom", "i", zoom);

    g_type_ensure(QP_TYPE_SCENE_AREA);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/widgets/board-view.ui");
    gtk_widget_class_bind_template_child(widget_class, QpBoardView, area);
    gtk_widget_class_bind_template_child(widget_class, QpBoardView, camera_buttons);
    gtk_widget_class_bind_template_child(widget_class, QpBoardView, top_down_button);
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_update);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_end);
    gtk_widget_class_bind_template_callback(widget_class, on_top_down_clicked);
}

static void qp_board_view_init(QpBoardView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->scene = qp_scene_area_scene(self->area);
    self->camera_controller =
        qp_camera_controller_new(GTK_WIDGET(self), self->scene, on_camera_moved);
    self->pick = (QpPick){QP_NO_CELL, QP_NO_CELL, QP_NO_CELL};
    self->home = QP_NO_CELL;
}

QpScene *qp_board_view_scene(QpBoardView *self)
{
    return self->scene;
}

void qp_board_view_redraw(QpBoardView *self)
{
    if (self->dragging)
        qp_board_view_redraw_in_motion(self);
    else
        gtk_gl_area_queue_render(GTK_GL_AREA(self->area));
}

void qp_board_view_redraw_in_motion(QpBoardView *self)
{
    qp_scene_area_queue_motion(self->area);
}

void qp_board_view_show_level(QpBoardView *self, const QpLevel *level)
{
    bool same_grid = self->scene->level != NULL &&
                     qp_grid_equal(qp_level_grid(self->scene->level), qp_level_grid(level));

    qp_scene_show_level(self->scene, level);
    if (!same_grid)
        qp_camera_controller_refresh(self->camera_controller);
    notice_zoom(self);
    qp_board_view_redraw(self);
}

QpPick qp_board_view_pick(QpBoardView *self)
{
    return self->pick;
}

GdkModifierType qp_board_view_modifiers(QpBoardView *self)
{
    return self->modifiers;
}

void qp_board_view_reserve_shift(QpBoardView *self, bool is_reserved)
{
    qp_camera_controller_reserve_shift(self->camera_controller, is_reserved);
}

void qp_board_view_hover(QpBoardView *self, double x, double y)
{
    if (gtk_widget_contains(GTK_WIDGET(self), x, y))
        follow_pointer(self, x, y);
    else
        set_pick(self, (QpPick){QP_NO_CELL, QP_NO_CELL, QP_NO_CELL});
}

void qp_board_view_keep_in_view(QpBoardView *self, QpCell cell)
{
    /* Until it has a size, it is still to be fitted to the whole board. */
    if (gtk_widget_get_width(GTK_WIDGET(self)) == 0)
        return;

    QpProjection projection = qp_camera_projection(&self->scene->camera);
    vec3s centre = qp_layout_centre(qp_level_grid(self->scene->level).kind, cell);
    vec2s point = qp_projection_to_screen(&projection, centre);
    float scale = qp_projection_scale_at(&projection, centre);

    if (scale < QP_DETAIL_SCALE || MIN(point.x, projection.viewport.x - point.x) < scale / 2 ||
        MIN(point.y, projection.viewport.y - point.y) < scale / 2)
        qp_camera_controller_look_at(self->camera_controller, cell);
}

void qp_board_view_point_at(QpBoardView *self, QpCell cell)
{
    self->follows_pointer = false;
    qp_board_view_keep_in_view(self, cell);
    set_pick(self, (QpPick){cell, cell, cell});
}

void qp_board_view_look_at(QpBoardView *self, QpCell cell)
{
    qp_camera_controller_look_at(self->camera_controller, cell);
}

void qp_board_view_reset_zoom(QpBoardView *self)
{
    qp_camera_controller_reset_zoom(self->camera_controller);
}

void qp_board_view_set_insets(QpBoardView *self, QpInsets insets)
{
    qp_camera_controller_set_insets(self->camera_controller, insets);
}

QpViewpoint qp_board_view_get_viewpoint(QpBoardView *self)
{
    return (QpViewpoint){self->scene->camera,
                         qp_camera_controller_is_fitted(self->camera_controller)};
}

void qp_board_view_set_viewpoint(QpBoardView *self, QpViewpoint viewpoint)
{
    qp_camera_controller_jump(self->camera_controller, viewpoint.camera, viewpoint.fitted);
}

void qp_board_view_reset_camera(QpBoardView *self, float pitch, QpCell home)
{
    qp_camera_controller_jump(self->camera_controller, (QpCamera){.pitch = pitch, .distance = 20},
                              true);
    self->home = home;
    go_home_if_too_far(self);
}

static gboolean take_focus(gpointer board)
{
    gtk_widget_grab_focus(board);
    return G_SOURCE_REMOVE;
}

/* GTK gives the focus to the menu's button after this signal, so wait for that to pass. */
static void on_menu_closed(QpBoardView *self)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, take_focus, g_object_ref(self), g_object_unref);
}

void qp_board_view_take_focus_after(QpBoardView *self, GtkMenuButton *menu)
{
    g_signal_connect_object(gtk_menu_button_get_popover(menu), "closed", G_CALLBACK(on_menu_closed),
                            self, G_CONNECT_SWAPPED);
}
