#include "play/viewport.h"

#include "model/theme.h"
#include "render/figure.h"
#include "render/relief.h"

#define NO_PICK ((QpPick){QP_NO_CELL, QP_NO_CELL, QP_NO_CELL})

static const float zoom_per_command = 1.5F;

struct QpViewport {
    const QpViewportListener *listener;
    gpointer owner;
    QpRedrawFunc redraw; /* or NULL */
    gpointer front_end;

    QpScene *scene;
    QpCameraController *camera;
    QpCell home; /* where to look once the size is known, if the whole board is too small to read */

    QpPick pick;
    vec2s pointer;
    bool is_pointer_known;
    bool follows_pointer; /* false outside the viewport, and after the key cursor has moved */
    bool is_pressed;      /* The primary button is down. */
    bool is_dragging_camera;
};

const QpViewportShortcut qp_viewport_shortcuts[] = {
    {QP_KEY_LEFT, QP_MODIFIER_NONE, QP_VIEWPORT_CURSOR_LEFT},
    {QP_KEY_RIGHT, QP_MODIFIER_NONE, QP_VIEWPORT_CURSOR_RIGHT},
    {QP_KEY_UP, QP_MODIFIER_NONE, QP_VIEWPORT_CURSOR_UP},
    {QP_KEY_DOWN, QP_MODIFIER_NONE, QP_VIEWPORT_CURSOR_DOWN},
    {QP_KEY_ENTER, QP_MODIFIER_NONE, QP_VIEWPORT_CLICK_CURSOR},
    {QP_KEY_ENTER, QP_MODIFIER_SHIFT, QP_VIEWPORT_CLICK_CURSOR},
    {QP_KEY_ENTER, QP_MODIFIER_CONTROL, QP_VIEWPORT_CLICK_CURSOR},
    {'f', QP_MODIFIER_NONE, QP_VIEWPORT_FIT},
    {QP_KEY_HOME, QP_MODIFIER_NONE, QP_VIEWPORT_FIT},
    {'t', QP_MODIFIER_NONE, QP_VIEWPORT_TOGGLE_TOP_DOWN},
    {'[', QP_MODIFIER_NONE, QP_VIEWPORT_TURN_LEFT},
    {']', QP_MODIFIER_NONE, QP_VIEWPORT_TURN_RIGHT},
    {'+', QP_MODIFIER_NONE, QP_VIEWPORT_ZOOM_IN},
    {'=', QP_MODIFIER_NONE, QP_VIEWPORT_ZOOM_IN},
    {'-', QP_MODIFIER_NONE, QP_VIEWPORT_ZOOM_OUT},
    {QP_KEY_OTHER},
};

/* Returns whether the pick has changed. */
static bool set_pick(QpViewport *self, QpPick pick)
{
    if (qp_cell_equal(pick.cell, self->pick.cell) &&
        qp_cell_equal(pick.ground, self->pick.ground) &&
        qp_cell_equal(pick.beside, self->pick.beside))
        return false;
    self->pick = pick;
    self->listener->pointed(self->owner);
    return true;
}

/* Picks what is under a point, and returns whether the pick has changed. */
static bool follow_pointer(QpViewport *self, vec2s point)
{
    self->pointer = point;
    self->is_pointer_known = self->follows_pointer = true;
    return self->scene->level != NULL && set_pick(self, qp_scene_pick(self->scene, point));
}

static void on_camera_moved(gpointer viewport)
{
    QpViewport *self = viewport;

    if (self->follows_pointer)
        follow_pointer(self, self->pointer);
    qp_viewport_redraw_in_motion(self);
}

static void on_ticks_needed(gpointer viewport)
{
    QpViewport *self = viewport;
    self->listener->ticks_needed(self->owner);
}

QpViewport *qp_viewport_new(const QpViewportListener *listener, gpointer owner)
{
    static const QpCameraListener camera_listener = {on_camera_moved, on_ticks_needed};
    QpViewport *self = g_new(QpViewport, 1);

    *self =
        (QpViewport){listener, owner, .scene = qp_scene_new(), .home = QP_NO_CELL, .pick = NO_PICK};
    self->camera = qp_camera_controller_new(self->scene, &camera_listener, self);
    return self;
}

void qp_viewport_free(QpViewport *self)
{
    qp_camera_controller_free(self->camera);
    qp_scene_free(self->scene);
    g_free(self);
}

QpScene *qp_viewport_scene(QpViewport *self)
{
    return self->scene;
}

QpCameraController *qp_viewport_camera(QpViewport *self)
{
    return self->camera;
}

void qp_viewport_set_front_end(QpViewport *self, QpRedrawFunc redraw, gpointer front_end)
{
    self->redraw = redraw;
    self->front_end = front_end;
}

static bool has_size(const QpViewport *self)
{
    return self->scene->camera.viewport.y >= 1;
}

static void look_at_home_if_too_far(QpViewport *self)
{
    if (!qp_cell_is_set(self->home) || !has_size(self))
        return;

    /* On a phone, smaller cells are better than a view of only a few of them. */
    float shorter_side = glms_vec2_min(self->scene->camera.viewport);
    float least_cell_size = CLAMP(shorter_side / 30, 1.2F * QP_DETAIL_SCALE, 2 * QP_DETAIL_SCALE);
    if (qp_camera_cell_size(&self->scene->camera) < least_cell_size)
        qp_camera_controller_look_at(self->camera, self->home);
    self->home = QP_NO_CELL;
}

void qp_viewport_resize(QpViewport *self, vec2s size)
{
    if (glms_vec2_eqv(size, self->scene->camera.viewport))
        return;
    self->scene->camera.viewport = size;
    qp_camera_controller_refresh(self->camera);
    look_at_home_if_too_far(self);
}

/*
 * A toolkit may repeat the pointer's position when its layout changes. That must not take the pick
 * away from the key cursor, so only a real movement counts.
 */
void qp_viewport_pointer_moved(QpViewport *self, vec2s point)
{
    if (!self->is_pointer_known && qp_cell_is_set(self->pick.cell))
        self->pointer = point;
    self->is_pointer_known = true;
    if (glms_vec2_distance(self->pointer, point) > 0.5F && follow_pointer(self, point) &&
        self->is_pressed && self->listener->dragged != NULL)
        self->listener->dragged(self->owner);
    if (self->is_dragging_camera)
        qp_camera_controller_drag(self->camera, point);
}

void qp_viewport_pointer_left(QpViewport *self)
{
    if (self->follows_pointer && !self->is_pressed) {
        self->follows_pointer = false;
        set_pick(self, NO_PICK);
    }
}

void qp_viewport_button_pressed(QpViewport *self, QpButton button, vec2s point,
                                QpModifiers modifiers)
{
    if (self->scene->level == NULL)
        return;
    if (button != QP_BUTTON_PRIMARY) {
        self->is_dragging_camera = true;
        qp_camera_controller_begin_drag(self->camera, button, point, modifiers);
        return;
    }
    follow_pointer(self, point);
    self->is_pressed = true;
    self->listener->pressed(self->owner, modifiers);
}

void qp_viewport_button_released(QpViewport *self, QpButton button)
{
    if (button != QP_BUTTON_PRIMARY) {
        self->is_dragging_camera = false;
    } else if (self->is_pressed) {
        self->is_pressed = false;
        self->listener->released(self->owner);
    }
}

void qp_viewport_scroll(QpViewport *self, float notches)
{
    qp_camera_controller_scroll(self->camera, self->pointer, notches);
}

bool qp_viewport_key_pressed(QpViewport *self, QpKey position, QpModifiers modifiers)
{
    if (self->scene->level == NULL)
        return false;
    return (self->listener->key_pressed != NULL &&
            self->listener->key_pressed(self->owner, position, modifiers)) ||
           qp_camera_controller_key_pressed(self->camera, position, modifiers);
}

void qp_viewport_key_released(QpViewport *self, QpKey position)
{
    qp_camera_controller_key_released(self->camera, position);
}

void qp_viewport_focus_left(QpViewport *self)
{
    qp_camera_controller_release_keys(self->camera);
}

/* Returns the neighbour that lies most nearly in a direction on screen. */
static QpCell neighbour_toward(const QpScene *scene, QpCell from, float right, float down)
{
    QpGridKind kind = qp_level_grid(scene->level).kind;
    vec3s east = qp_camera_projection(&scene->camera).right;
    vec3s south = qp_vec3(-east.z, 0, east.x);

    /* Straight up falls between two hexes. Leaning left and right by turns keeps the column. */
    float lean = (from.y & 1) ? -0.1F : 0.1F;
    vec3s wanted = qp_vec3_along(glms_vec3_scale(east, right + lean), south, down);
    return qp_layout_cell_at(kind, glms_vec3_add(qp_layout_centre(kind, from), wanted));
}

static void move_cursor(QpViewport *self, float right, float down)
{
    QpGrid grid = qp_level_grid(self->scene->level);
    QpCell next = qp_grid_contains(grid, self->pick.cell)
                      ? neighbour_toward(self->scene, self->pick.cell, right, down)
                      : qp_layout_cell_at(grid.kind, self->scene->camera.target);

    qp_viewport_point_at(
        self, (QpCell){CLAMP(next.x, 0, grid.width - 1), CLAMP(next.y, 0, grid.height - 1)});
}

static void click_cursor(QpViewport *self, QpModifiers modifiers)
{
    if (qp_cell_is_set(self->pick.cell) && !self->is_pressed) {
        self->listener->pressed(self->owner, modifiers);
        self->listener->released(self->owner);
    }
}

void qp_viewport_run(QpViewport *self, QpViewportCommand command, QpModifiers modifiers)
{
    if (self->scene->level == NULL)
        return;

    float turn = qp_layout_angle(qp_level_grid(self->scene->level).kind, 1);
    switch (command) {
    case QP_VIEWPORT_CURSOR_LEFT:
    case QP_VIEWPORT_CURSOR_RIGHT:
        move_cursor(self, command == QP_VIEWPORT_CURSOR_LEFT ? -1 : 1, 0);
        break;
    case QP_VIEWPORT_CURSOR_UP:
    case QP_VIEWPORT_CURSOR_DOWN:
        move_cursor(self, 0, command == QP_VIEWPORT_CURSOR_UP ? -1 : 1);
        break;
    case QP_VIEWPORT_CLICK_CURSOR:
        click_cursor(self, modifiers);
        break;
    case QP_VIEWPORT_FIT:
        qp_camera_controller_fit(self->camera);
        break;
    case QP_VIEWPORT_TOGGLE_TOP_DOWN:
        qp_camera_controller_set_top_down(self->camera,
                                          !qp_camera_controller_is_top_down(self->camera));
        break;
    case QP_VIEWPORT_TURN_LEFT:
    case QP_VIEWPORT_TURN_RIGHT:
        qp_camera_controller_turn(self->camera, command == QP_VIEWPORT_TURN_LEFT ? turn : -turn);
        break;
    case QP_VIEWPORT_ZOOM_IN:
        qp_camera_controller_zoom(self->camera, zoom_per_command);
        break;
    case QP_VIEWPORT_ZOOM_OUT:
        qp_camera_controller_zoom(self->camera, 1 / zoom_per_command);
        break;
    }
}

bool qp_viewport_needs_ticks(const QpViewport *self)
{
    return qp_camera_controller_needs_ticks(self->camera);
}

void qp_viewport_tick(QpViewport *self, float seconds)
{
    self->scene->n_ticks++;
    qp_camera_controller_tick(self->camera, seconds);
}

void qp_viewport_redraw(QpViewport *self)
{
    if (self->redraw != NULL)
        self->redraw(self->front_end, self->is_pressed);
}

void qp_viewport_redraw_in_motion(QpViewport *self)
{
    if (self->redraw != NULL)
        self->redraw(self->front_end, true);
}

void qp_viewport_show_level(QpViewport *self, const QpLevel *level)
{
    bool is_same_grid = self->scene->level != NULL &&
                        qp_grid_equal(qp_level_grid(self->scene->level), qp_level_grid(level));

    qp_scene_show_level(self->scene, level);
    qp_scene_set_theme(self->scene, qp_theme_style_of(level, NULL));
    if (!is_same_grid)
        qp_camera_controller_refresh(self->camera);
    qp_viewport_redraw(self);
}

void qp_viewport_reset_camera(QpViewport *self, float pitch, QpCell home)
{
    qp_camera_controller_jump(self->camera,
                              (QpViewpoint){{.pitch = pitch, .distance = 20}, .is_fitted = true});
    self->home = home;
    look_at_home_if_too_far(self);
}

QpPick qp_viewport_pick(const QpViewport *self)
{
    return self->pick;
}

/* Whether a point is at least `margin` pixels inside the viewport. */
static bool contains(const QpViewport *self, vec2s point, float margin)
{
    vec2s rest = glms_vec2_sub(self->scene->camera.viewport, point);
    return glms_vec2_min(glms_vec2_minv(point, rest)) >= margin;
}

void qp_viewport_hover(QpViewport *self, vec2s point)
{
    if (contains(self, point, 0))
        follow_pointer(self, point);
    else
        set_pick(self, NO_PICK);
}

void qp_viewport_keep_in_view(QpViewport *self, QpCell cell)
{
    if (!has_size(self))
        return;

    QpProjection projection = qp_camera_projection(&self->scene->camera);
    vec3s centre = qp_relief_point(self->scene, cell);
    float scale = qp_projection_scale_at(&projection, centre);

    if (scale < QP_DETAIL_SCALE ||
        !contains(self, qp_projection_to_screen(&projection, centre), scale / 2))
        qp_camera_controller_look_at(self->camera, cell);
}

void qp_viewport_point_at(QpViewport *self, QpCell cell)
{
    self->follows_pointer = false;
    qp_viewport_keep_in_view(self, cell);
    set_pick(self, (QpPick){cell, cell, cell});
}

void qp_viewport_forget_pick(QpViewport *self)
{
    self->pick = NO_PICK;
}
