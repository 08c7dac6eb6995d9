#include "widgets/camera-controller.h"

#include "widgets/keyboard-layout.h"

static const float glide_seconds = 0.28F;
static const float radians_per_pixel = 0.007F;
static const float zoom_per_notch = 1.18F;
static const float readable_cell_pixels = 48;

/* Shift also starts shortcuts, so it flies only when it is held alone for this long. */
static const gint64 shift_delay = 350 * G_TIME_SPAN_MILLISECOND;

typedef enum {
    FLY_FORWARD = 1 << 0,
    FLY_BACK = 1 << 1,
    FLY_LEFT = 1 << 2,
    FLY_RIGHT = 1 << 3,
    FLY_UP = 1 << 4,
    FLY_DOWN = 1 << 5,
} FlyKey;

struct QpCameraController {
    GtkWidget *widget;
    QpScene *scene;
    void (*moved)(GtkWidget *widget);
    QpInsets insets;
    bool fitted;

    vec2s pointer, dragged_to;
    bool orbiting;
    bool is_shift_reserved; /* as opposed to panning, during a drag */
    guint held;             /* FlyKey */
    gint64 shift_since;
    QpCamera before_shift;
    bool fitted_before_shift;

    bool gliding;
    QpCamera glide_from, glide_to;
    float glide_progress;

    guint tick;
    gint64 last_tick;
};

static QpCamera destination(const QpCameraController *self)
{
    QpCamera camera = self->gliding ? self->glide_to : self->scene->camera;
    camera.viewport = self->scene->camera.viewport;
    return camera;
}

static vec2s middle_of(const QpCamera *camera)
{
    return glms_vec2_scale(camera->viewport, 0.5F);
}

static void take_control(QpCameraController *self)
{
    self->fitted = false;
    self->gliding = false;
    if (self->scene->level != NULL)
        qp_camera_clamp_to_grid(&self->scene->camera, qp_level_grid(self->scene->level));
    self->moved(self->widget);
}

static float axis(guint held, FlyKey positive, FlyKey negative)
{
    return (float)((held & positive) != 0) - (float)((held & negative) != 0);
}

static void fly(QpCameraController *self, float seconds)
{
    QpCamera *camera = &self->scene->camera;
    guint held = self->held;
    if (g_get_monotonic_time() - self->shift_since < shift_delay)
        held &= ~(guint)FLY_DOWN;
    if (held == 0)
        return;

    vec2s middle = middle_of(camera);
    vec2s direction = {{axis(held, FLY_RIGHT, FLY_LEFT), axis(held, FLY_BACK, FLY_FORWARD)}};
    qp_camera_pan(camera, glms_vec2_add(middle, glms_vec2_scale(direction, 650 * seconds)), middle);
    qp_camera_zoom(camera, middle, expf(1.4F * seconds * axis(held, FLY_DOWN, FLY_UP)));
    take_control(self);
}

static void glide(QpCameraController *self, float seconds)
{
    const QpCamera *from = &self->glide_from;
    const QpCamera *to = &self->glide_to;
    QpCamera *camera = &self->scene->camera;

    self->glide_progress = MIN(self->glide_progress + seconds / glide_seconds, 1);
    float eased = glm_ease_sine_inout(self->glide_progress);
    camera->target = glms_vec3_lerp(from->target, to->target, eased);
    camera->yaw = from->yaw + remainderf(to->yaw - from->yaw, 2 * GLM_PIf) * eased;
    camera->pitch = glm_lerp(from->pitch, to->pitch, eased);
    camera->distance = from->distance * powf(to->distance / from->distance, eased);
    if (self->glide_progress == 1) {
        *camera = destination(self);
        self->gliding = false;
    }
    self->moved(self->widget);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    QpCameraController *self = data;
    gint64 now = g_get_monotonic_time();
    float seconds = MIN((float)(now - self->last_tick) / G_USEC_PER_SEC, 0.2F);

    self->last_tick = now;
    fly(self, seconds);
    if (self->gliding)
        glide(self, seconds);
    if (self->gliding || self->held != 0)
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

static void start_ticking(QpCameraController *self)
{
    if (self->tick == 0) {
        self->last_tick = g_get_monotonic_time();
        self->tick = gtk_widget_add_tick_callback(self->widget, on_tick, self, NULL);
    }
}

static void glide_to(QpCameraController *self, QpCamera camera)
{
    gboolean animates = TRUE;
    g_object_get(gtk_widget_get_settings(self->widget), "gtk-enable-animations", &animates, NULL);
    if (self->fitted)
        qp_camera_fit(&camera, qp_level_grid(self->scene->level), self->insets);

    self->glide_from = self->scene->camera;
    self->glide_to = camera;
    self->glide_progress = animates ? 0 : 1;
    self->gliding = true;
    start_ticking(self);
}

static FlyKey fly_key_for(guint keyval, guint keycode)
{
    switch (qp_key_position(keyval, keycode)) {
    case GDK_KEY_w:
        return FLY_FORWARD;
    case GDK_KEY_s:
        return FLY_BACK;
    case GDK_KEY_a:
        return FLY_LEFT;
    case GDK_KEY_d:
        return FLY_RIGHT;
    case GDK_KEY_space:
        return FLY_UP;
    case GDK_KEY_Shift_L:
    case GDK_KEY_Shift_R:
        return FLY_DOWN;
    default:
        return 0;
    }
}

/* Shift has turned out to be part of a shortcut, so take back any sinking that it did. */
static void retract_shift(QpCameraController *self)
{
    if (self->held == FLY_DOWN && self->before_shift.distance > self->scene->camera.distance)
        qp_camera_controller_jump(self, self->before_shift, self->fitted_before_shift);
    self->held &= ~(guint)FLY_DOWN;
}

static gboolean on_key_pressed(QpCameraController *self, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    FlyKey key = fly_key_for(keyval, keycode);
    if (key == 0 || (key == FLY_DOWN && self->is_shift_reserved) ||
        (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))) {
        retract_shift(self);
        return GDK_EVENT_PROPAGATE;
    }
    if (key == FLY_DOWN) {
        self->shift_since = g_get_monotonic_time();
        self->before_shift = destination(self);
        self->fitted_before_shift = self->fitted;
    }
    self->held |= key;
    start_ticking(self);
    return key != FLY_DOWN;
}

static void on_key_released(QpCameraController *self, guint keyval, guint keycode)
{
    self->held &= ~(guint)fly_key_for(keyval, keycode);
}

/* The release of a held key goes to whatever has the focus by then. */
static void on_focus_left(QpCameraController *self)
{
    self->held = 0;
}

static void on_motion(QpCameraController *self, double x, double y)
{
    self->pointer = (vec2s){{(float)x, (float)y}};
}

static gboolean on_scroll(QpCameraController *self, double dx, double dy,
                          GtkEventControllerScroll *scroll)
{
    bool in_pixels = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE;
    float notches = (float)(in_pixels ? dy / 25 : dy);
    qp_camera_zoom(&self->scene->camera, self->pointer, powf(zoom_per_notch, -notches));
    take_control(self);
    return GDK_EVENT_STOP;
}

static void on_drag_begin(QpCameraController *self, double x, double y, GtkGestureSingle *drag)
{
    GdkModifierType modifiers =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));
    self->orbiting = gtk_gesture_single_get_current_button(drag) == GDK_BUTTON_SECONDARY &&
                     (modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) == 0;
    retract_shift(self);
    self->dragged_to = (vec2s){{(float)x, (float)y}};
}

static void on_drag_update(QpCameraController *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    vec2s point = {{(float)(x + dx), (float)(y + dy)}};
    vec2s turn = glms_vec2_scale(glms_vec2_sub(point, self->dragged_to), radians_per_pixel);

    /* Dragging up tips the board away, as if it were held by its near edge. */
    if (self->orbiting)
        qp_camera_orbit(&self->scene->camera, -turn.x, turn.y);
    else
        qp_camera_pan(&self->scene->camera, self->dragged_to, point);
    self->dragged_to = point;
    take_control(self);
}

static void add_drag(QpCameraController *self, guint button)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), button);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    gtk_widget_add_controller(self->widget, GTK_EVENT_CONTROLLER(drag));
}

static GtkEventController *listen(QpCameraController *self, GtkEventController *controller,
                                  const char *signal, GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(self->widget, controller);
    return controller;
}

QpCameraController *qp_camera_controller_new(GtkWidget *widget, QpScene *scene,
                                             void (*moved)(GtkWidget *widget))
{
    QpCameraController *self = g_new(QpCameraController, 1);
    *self = (QpCameraController){widget, scene, moved, .fitted = true};

    add_drag(self, GDK_BUTTON_SECONDARY);
    add_drag(self, GDK_BUTTON_MIDDLE);
    listen(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
           G_CALLBACK(on_scroll));
    listen(self, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_focus_left));
    g_signal_connect_swapped(
        listen(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion)), "enter",
        G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(
        listen(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key_pressed)),
        "key-released", G_CALLBACK(on_key_released), self);
    return self;
}

void qp_camera_controller_free(QpCameraController *self)
{
    g_free(self);
}

void qp_camera_controller_reserve_shift(QpCameraController *self, bool is_reserved)
{
    self->is_shift_reserved = is_reserved;
}

void qp_camera_controller_set_insets(QpCameraController *self, QpInsets insets)
{
    self->insets = insets;
}

void qp_camera_controller_refresh(QpCameraController *self)
{
    if (self->scene->level == NULL || self->scene->camera.viewport.y < 1)
        return;

    QpCamera camera = destination(self);
    if (self->fitted)
        qp_camera_fit(&camera, qp_level_grid(self->scene->level), self->insets);
    else
        qp_camera_clamp_to_grid(&camera, qp_level_grid(self->scene->level));
    self->scene->camera = camera;
    self->gliding = false;
}

bool qp_camera_controller_is_fitted(const QpCameraController *self)
{
    return self->fitted;
}

void qp_camera_controller_jump(QpCameraController *self, QpCamera camera, bool fitted)
{
    camera.viewport = self->scene->camera.viewport;
    self->scene->camera = camera;
    self->fitted = fitted;
    self->gliding = false;
    qp_camera_controller_refresh(self);
    self->moved(self->widget);
}

void qp_camera_controller_fit(QpCameraController *self)
{
    self->fitted = true;
    glide_to(self, destination(self));
}

void qp_camera_controller_set_top_down(QpCameraController *self, bool top_down)
{
    QpCamera camera = destination(self);
    camera.pitch = top_down ? QP_PITCH_TOP_DOWN : QP_PITCH_TABLETOP;
    camera.yaw = top_down ? 0 : camera.yaw;
    glide_to(self, camera);
}

void qp_camera_controller_turn(QpCameraController *self, float yaw)
{
    QpCamera camera = destination(self);
    qp_camera_orbit(&camera, yaw, 0);
    glide_to(self, camera);
}

void qp_camera_controller_zoom(QpCameraController *self, float factor)
{
    QpCamera camera = destination(self);
    qp_camera_zoom(&camera, middle_of(&camera), factor);
    self->fitted = false;
    glide_to(self, camera);
}

static float readable_distance(const QpCamera *camera)
{
    return qp_camera_projection(camera).focal_length / readable_cell_pixels;
}

void qp_camera_controller_reset_zoom(QpCameraController *self)
{
    QpCamera camera = destination(self);
    qp_camera_controller_zoom(self, camera.distance / readable_distance(&camera));
}

int qp_camera_controller_zoom_percent(const QpCameraController *self)
{
    const QpCamera *camera = &self->scene->camera;
    return camera->viewport.y < 1
               ? 100
               : MAX((int)roundf(100 * readable_distance(camera) / camera->distance), 1);
}

void qp_camera_controller_look_at(QpCameraController *self, QpCell cell)
{
    QpCamera camera = destination(self);
    QpGrid grid = qp_level_grid(self->scene->level);
    camera.target = qp_layout_centre(grid.kind, cell);
    camera.distance = MIN(camera.distance, readable_distance(&camera));
    qp_camera_clamp_to_grid(&camera, grid);
    self->fitted = false;
    glide_to(self, camera);
}

bool qp_camera_controller_is_top_down(const QpCameraController *self)
{
    return destination(self).pitch >= QP_PITCH_TOP_DOWN;
}
