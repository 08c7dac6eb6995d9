#include "play/camera-controller.h"

#include "render/relief.h"

static const float glide_seconds = 0.28F;
static const float radians_per_pixel = 0.007F;
static const float zoom_per_notch = 1.18F;
static const float fly_pixels_per_second = 650;
static const float fly_zoom_rate = 1.4F;
static const float readable_cell_pixels = 48;
static const float close_up_zoom = 1.4F;
static const float close_up_cell_pixels = 120; /* at most, unless the cells were larger before */
static const float narrowest_pinch = 8;        /* in pixels */
static const float nearly_fitted = 0.92F;      /* as a share of the distance that fits the board */

/* A longer tick counts as this long, so that the camera does not leap after a stall. */
static const float longest_tick = 0.2F;

/* Shift also starts shortcuts, so it flies only after it has been held for this many seconds. */
static const float shift_delay = 0.35F;

typedef enum {
    FLY_NONE = 0,
    FLY_FORWARD = 1 << 0,
    FLY_BACK = 1 << 1,
    FLY_LEFT = 1 << 2,
    FLY_RIGHT = 1 << 3,
    FLY_UP = 1 << 4,
    FLY_DOWN = 1 << 5,
} FlyKey;

struct QpCameraController {
    QpScene *scene;
    const QpCameraListener *listener;
    gpointer owner;
    QpInsets insets;
    bool is_fitted;
    bool is_motion_reduced;

    vec2s dragged_to;
    bool is_orbiting; /* as opposed to panning, during a drag */

    guint held; /* FlyKey flags */
    bool is_shift_reserved;
    float shift_seconds;
    QpViewpoint before_shift;

    bool has_shot;
    QpCameraShot shot;
    QpViewpoint before_shot;

    bool is_gliding;
    QpCamera glide_from, glide_to;
    float glide_progress;
};

QpCameraController *qp_camera_controller_new(QpScene *scene, const QpCameraListener *listener,
                                             gpointer owner)
{
    QpCameraController *self = g_new(QpCameraController, 1);
    *self = (QpCameraController){scene, listener, owner, .is_fitted = true};
    return self;
}

void qp_camera_controller_free(QpCameraController *self)
{
    g_free(self);
}

/* Gives a camera that was saved earlier the sizes that the view and the board have now. */
static QpCamera updated(const QpCameraController *self, QpCamera camera)
{
    camera.viewport = self->scene->camera.viewport;
    camera.highest_ground = self->scene->camera.highest_ground;
    camera.headroom = self->scene->camera.headroom;
    return camera;
}

/* Returns the camera as it will be at the end of any glide. */
static QpCamera destination(const QpCameraController *self)
{
    return self->is_gliding ? updated(self, self->glide_to) : self->scene->camera;
}

static vec2s middle_of(const QpCamera *camera)
{
    return glms_vec2_scale(camera->viewport, 0.5F);
}

/* A move by the user ends any glide, and stops the camera from fitting the board. */
static void finish_manual_move(QpCameraController *self)
{
    self->is_fitted = false;
    self->is_gliding = self->has_shot = false;
    if (self->scene->level != NULL)
        qp_camera_clamp_to_grid(&self->scene->camera, qp_level_grid(self->scene->level));
    self->listener->moved(self->owner);
}

static float axis(guint held, FlyKey positive, FlyKey negative)
{
    return (float)((held & positive) != 0) - (float)((held & negative) != 0);
}

static void fly(QpCameraController *self, float seconds)
{
    QpCamera *camera = &self->scene->camera;
    guint held = self->shift_seconds < shift_delay ? self->held & ~(guint)FLY_DOWN : self->held;
    if (held == FLY_NONE)
        return;

    vec2s middle = middle_of(camera);
    vec2s direction = {{axis(held, FLY_RIGHT, FLY_LEFT), axis(held, FLY_BACK, FLY_FORWARD)}};
    vec2s step = glms_vec2_scale(direction, fly_pixels_per_second * seconds);
    qp_camera_pan(camera, glms_vec2_add(middle, step), middle);
    qp_camera_zoom(camera, middle, expf(fly_zoom_rate * seconds * axis(held, FLY_DOWN, FLY_UP)));
    finish_manual_move(self);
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
        self->is_gliding = false;
    }
    self->listener->moved(self->owner);
}

bool qp_camera_controller_needs_ticks(const QpCameraController *self)
{
    return self->is_gliding || self->held != FLY_NONE;
}

void qp_camera_controller_tick(QpCameraController *self, float seconds)
{
    self->shift_seconds += seconds;
    fly(self, MIN(seconds, longest_tick));
    if (self->is_gliding)
        glide(self, MIN(seconds, longest_tick));
}

static void glide_to(QpCameraController *self, QpCamera camera)
{
    if (self->is_fitted)
        qp_camera_fit(&camera, qp_level_grid(self->scene->level), self->insets);

    self->glide_from = self->scene->camera;
    self->glide_to = camera;
    self->glide_progress = self->is_motion_reduced ? 1 : 0;
    self->is_gliding = true;
    self->has_shot = false;
    self->listener->ticks_needed(self->owner);
}

static FlyKey fly_key_at(QpKey position)
{
    switch (position) {
    case 'w':
        return FLY_FORWARD;
    case 's':
        return FLY_BACK;
    case 'a':
        return FLY_LEFT;
    case 'd':
        return FLY_RIGHT;
    case ' ':
        return FLY_UP;
    case QP_KEY_SHIFT:
        return FLY_DOWN;
    default:
        return FLY_NONE;
    }
}

/* Undoes any descent that Shift has caused, once it turns out to be part of a shortcut or drag. */
static void cancel_shift(QpCameraController *self)
{
    if (self->held == FLY_DOWN && self->before_shift.camera.distance > self->scene->camera.distance)
        qp_camera_controller_jump(self, self->before_shift);
    self->held &= ~(guint)FLY_DOWN;
}

bool qp_camera_controller_key_pressed(QpCameraController *self, QpKey position,
                                      QpModifiers modifiers)
{
    FlyKey key = fly_key_at(position);
    if (key == FLY_NONE || (key == FLY_DOWN && self->is_shift_reserved) ||
        (modifiers & (QP_MODIFIER_CONTROL | QP_MODIFIER_ALT)) != 0) {
        cancel_shift(self);
        return false;
    }
    if (key == FLY_DOWN) {
        self->shift_seconds = 0;
        self->before_shift = (QpViewpoint){destination(self), self->is_fitted};
    }
    self->held |= key;
    self->listener->ticks_needed(self->owner);
    return key != FLY_DOWN;
}

void qp_camera_controller_key_released(QpCameraController *self, QpKey position)
{
    self->held &= ~(guint)fly_key_at(position);
}

void qp_camera_controller_release_keys(QpCameraController *self)
{
    self->held = FLY_NONE;
}

void qp_camera_controller_scroll(QpCameraController *self, vec2s point, float notches)
{
    qp_camera_zoom(&self->scene->camera, point, powf(zoom_per_notch, -notches));
    finish_manual_move(self);
}

void qp_camera_controller_begin_drag(QpCameraController *self, QpButton button, vec2s point,
                                     QpModifiers modifiers)
{
    self->is_orbiting = button == QP_BUTTON_SECONDARY &&
                        (modifiers & (QP_MODIFIER_CONTROL | QP_MODIFIER_SHIFT)) == 0;
    cancel_shift(self);
    self->dragged_to = point;
}

void qp_camera_controller_drag(QpCameraController *self, vec2s point)
{
    vec2s turn = glms_vec2_scale(glms_vec2_sub(point, self->dragged_to), radians_per_pixel);
    if (glms_vec2_eqv(point, self->dragged_to))
        return;

    /* Dragging up tips the board away, as if it were held by its near edge. */
    if (self->is_orbiting)
        qp_camera_orbit(&self->scene->camera, -turn.x, turn.y);
    else
        qp_camera_pan(&self->scene->camera, self->dragged_to, point);
    self->dragged_to = point;
    finish_manual_move(self);
}

void qp_camera_controller_pan(QpCameraController *self, vec2s from, vec2s to)
{
    qp_camera_pan(&self->scene->camera, from, to);
    finish_manual_move(self);
}

/* The line on the ground between two points on screen. */
typedef struct {
    vec3s middle;
    float length, angle;
} GroundLine;

static GroundLine line_under(const QpCamera *camera, const vec2s points[2])
{
    QpProjection projection = qp_camera_projection(camera);
    vec3s first = qp_ray_at_height(qp_projection_ray(&projection, points[0]), 0);
    vec3s second = qp_ray_at_height(qp_projection_ray(&projection, points[1]), 0);

    return (GroundLine){glms_vec3_center(first, second), glms_vec3_distance(first, second),
                        atan2f(second.z - first.z, second.x - first.x)};
}

void qp_camera_controller_pinch(QpCameraController *self, const vec2s from[2], const vec2s to[2],
                                bool turns)
{
    QpCamera *camera = &self->scene->camera;
    GroundLine held = line_under(camera, from);
    GroundLine reached = line_under(camera, to);

    if (MIN(glms_vec2_distance(from[0], from[1]), glms_vec2_distance(to[0], to[1])) >=
        narrowest_pinch) {
        qp_camera_zoom(camera, middle_of(camera), reached.length / held.length);
        qp_camera_orbit(camera, turns ? reached.angle - held.angle : 0, 0);
    }
    camera->target =
        glms_vec3_add(camera->target, glms_vec3_sub(held.middle, line_under(camera, to).middle));
    finish_manual_move(self);
}

void qp_camera_controller_reserve_shift(QpCameraController *self, bool is_reserved)
{
    self->is_shift_reserved = is_reserved;
}

void qp_camera_controller_reduce_motion(QpCameraController *self, bool is_reduced)
{
    self->is_motion_reduced = is_reduced;
}

void qp_camera_controller_set_insets(QpCameraController *self, QpInsets insets)
{
    self->insets = insets;
}

static float readable_distance(const QpCamera *camera)
{
    return qp_camera_projection(camera).focal_length / readable_cell_pixels;
}

static void aim_at(QpCamera *camera, const QpScene *scene, QpCell cell)
{
    QpRay through_cell = {qp_relief_point(scene, cell), qp_camera_projection(camera).forward};

    camera->target = qp_ray_at_height(through_cell, 0);
}

static QpCamera camera_before_shot(const QpCameraController *self)
{
    QpCamera camera = updated(self, self->before_shot.camera);

    if (self->before_shot.is_fitted)
        qp_camera_fit(&camera, qp_level_grid(self->scene->level), self->insets);
    return camera;
}

static QpCamera camera_for_shot(const QpCameraController *self)
{
    QpCamera camera = camera_before_shot(self);
    QpGrid grid = qp_level_grid(self->scene->level);
    QpCameraShot shot = self->shot;

    if (shot.kind == QP_CAMERA_SHOT_GROUP) {
        qp_camera_fit_cells(&camera, grid.kind, shot.subject, shot.insets);
    } else if (shot.kind == QP_CAMERA_SHOT_CLOSE_UP) {
        float closest = qp_camera_projection(&camera).focal_length / close_up_cell_pixels;
        camera.distance = MIN(MAX(camera.distance / close_up_zoom, closest),
                              MIN(camera.distance, readable_distance(&camera)));
        aim_at(&camera, self->scene, shot.subject.min);
    } else if (self->before_shot.is_fitted) {
        qp_camera_fit(&camera, grid, shot.insets);
    } else if (qp_box_area(shot.subject) > 0) {
        aim_at(&camera, self->scene, shot.subject.min);
    }
    return camera;
}

static bool are_same_shots(QpCameraShot a, QpCameraShot b)
{
    return a.kind == b.kind && qp_cell_equal(a.subject.min, b.subject.min) &&
           qp_cell_equal(a.subject.max, b.subject.max) && a.insets.top == b.insets.top &&
           a.insets.bottom == b.insets.bottom && a.insets.left == b.insets.left &&
           a.insets.right == b.insets.right;
}

bool qp_camera_controller_is_motion_reduced(const QpCameraController *self)
{
    return self->is_motion_reduced;
}

void qp_camera_controller_begin_shot(QpCameraController *self, QpCameraShot shot)
{
    if (self->has_shot && are_same_shots(shot, self->shot))
        return;
    if (!self->has_shot)
        self->before_shot = (QpViewpoint){destination(self), self->is_fitted};
    self->shot = shot;
    self->is_fitted = false;
    if (self->scene->camera.viewport.y >= 1)
        glide_to(self, camera_for_shot(self));
    self->has_shot = true;
}

void qp_camera_controller_end_shot(QpCameraController *self)
{
    if (!self->has_shot)
        return;
    self->is_fitted = self->before_shot.is_fitted;
    glide_to(self, camera_before_shot(self));
}

void qp_camera_controller_refresh(QpCameraController *self)
{
    if (self->scene->level == NULL || self->scene->camera.viewport.y < 1)
        return;

    if (self->has_shot) {
        self->scene->camera = camera_for_shot(self);
        self->is_gliding = false;
        return;
    }

    QpCamera camera = destination(self);
    if (self->is_fitted)
        qp_camera_fit(&camera, qp_level_grid(self->scene->level), self->insets);
    else
        qp_camera_clamp_to_grid(&camera, qp_level_grid(self->scene->level));
    self->scene->camera = camera;
    self->is_gliding = false;
}

QpViewpoint qp_camera_controller_viewpoint(const QpCameraController *self)
{
    return (QpViewpoint){self->scene->camera, self->is_fitted};
}

void qp_camera_controller_jump(QpCameraController *self, QpViewpoint viewpoint)
{
    self->scene->camera = updated(self, viewpoint.camera);
    self->is_fitted = viewpoint.is_fitted;
    self->is_gliding = self->has_shot = false;
    qp_camera_controller_refresh(self);
    self->listener->moved(self->owner);
}

void qp_camera_controller_fit(QpCameraController *self)
{
    self->is_fitted = true;
    glide_to(self, destination(self));
}

void qp_camera_controller_fit_if_zoomed_out(QpCameraController *self)
{
    QpCamera fitted = destination(self);

    qp_camera_fit(&fitted, qp_level_grid(self->scene->level), self->insets);
    if (!self->is_fitted && destination(self).distance >= nearly_fitted * fitted.distance)
        qp_camera_controller_fit(self);
}

void qp_camera_controller_set_top_down(QpCameraController *self, bool is_top_down)
{
    QpCamera camera = destination(self);
    camera.pitch = is_top_down ? QP_PITCH_TOP_DOWN : QP_PITCH_TABLETOP;
    camera.yaw = is_top_down ? 0 : camera.yaw;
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
    self->is_fitted = false;
    glide_to(self, camera);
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
    aim_at(&camera, self->scene, cell);
    camera.distance = MIN(camera.distance, readable_distance(&camera));
    qp_camera_clamp_to_grid(&camera, grid);
    self->is_fitted = false;
    glide_to(self, camera);
}

bool qp_camera_controller_is_top_down(const QpCameraController *self)
{
    return destination(self).pitch >= QP_PITCH_TOP_DOWN;
}
