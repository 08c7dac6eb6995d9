#include "play/board-gestures.h"

/* In pixels. A shorter drag does not step, move a shape, or pan a board that is fitted. */
static const float shortest_drag = 24;

static QpViewport *viewport_of(const QpBoardGestures *self)
{
    return qp_play_board_viewport(self->board);
}

static QpCameraController *camera_of(const QpBoardGestures *self)
{
    return qp_viewport_camera(viewport_of(self));
}

static bool is_short(const QpGesture *drag)
{
    return glms_vec2_distance(drag->start, drag->to[0]) < shortest_drag;
}

/* Returns the direction of the grid that looks most like a movement on screen. */
static int nearest_direction(const QpBoardGestures *self, vec2s movement)
{
    QpGridKind kind = qp_controller_state(self->controller)->setup->grid.kind;
    const QpCamera *camera = &qp_viewport_scene(viewport_of(self))->camera;
    QpProjection projection = qp_camera_projection(camera);
    vec2s middle = qp_projection_to_screen(&projection, camera->target);
    float best_likeness = 0;
    int best = 0;

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        vec3s ahead = glms_vec3_add(camera->target, qp_layout_direction_vector(kind, direction));
        vec2s step = glms_vec2_sub(qp_projection_to_screen(&projection, ahead), middle);
        float likeness = glms_vec2_dot(glms_vec2_normalize(step), movement);
        if (likeness > best_likeness) {
            best_likeness = likeness;
            best = direction;
        }
    }
    return best;
}

/* Decides what a drag from a point does. If that is to move a piece, it selects the piece. */
static QpBoardDrag begin_drag(QpBoardGestures *self, vec2s start)
{
    const QpControls *controls = qp_controller_controls(self->controller);
    QpCell cell = qp_scene_pick(qp_viewport_scene(viewport_of(self)), start).cell;

    if (qp_controller_pick_up(self->controller, cell))
        return QP_BOARD_DRAG_MOVES_PIECE;
    if (!qp_controller_takes_input(self->controller))
        return QP_BOARD_DRAG_PANS;
    if (controls->has_step_keys)
        return QP_BOARD_DRAG_STEPS;
    if (controls->hand_style == QP_HAND_TRAY &&
        qp_controller_intent(self->controller)->offer == QP_OFFER_CARD)
        return QP_BOARD_DRAG_MOVES_SHAPE;
    return QP_BOARD_DRAG_PANS;
}

static void move_drag(QpBoardGestures *self, const QpGesture *drag)
{
    vec2s from = self->may_be_tap ? drag->start : drag->from[0];

    self->may_be_tap &= is_short(drag);
    if (self->may_be_tap)
        return;
    if (self->drag == QP_BOARD_DRAG_PANS)
        qp_camera_controller_pan(camera_of(self), from, drag->to[0]);
    else if (self->drag == QP_BOARD_DRAG_MOVES_PIECE)
        qp_viewport_hover(viewport_of(self), drag->to[0]);
    else if (self->drag == QP_BOARD_DRAG_MOVES_SHAPE)
        qp_viewport_hover(viewport_of(self), qp_play_board_above_finger(self->board, drag->to[0]));
}

/*
 * A swipe steps once however long it is, and only when the finger lifts. Until then it may still
 * become a pinch, or be taken back.
 */
static void end_drag(QpBoardGestures *self, const QpGesture *drag)
{
    QpCell cell = qp_play_board_pointed_cell(self->board);

    if (self->may_be_tap)
        qp_play_board_tap(self->board, drag->start);
    else if (self->drag == QP_BOARD_DRAG_MOVES_PIECE)
        qp_controller_drop(self->controller, cell);
    else if (self->drag == QP_BOARD_DRAG_MOVES_SHAPE)
        qp_controller_click(self->controller, cell);
    else if (self->drag == QP_BOARD_DRAG_STEPS && !is_short(drag))
        qp_controller_step(self->controller,
                           nearest_direction(self, glms_vec2_sub(drag->to[0], drag->start)));
}

static void handle_drag(QpBoardGestures *self, const QpGesture *drag)
{
    if (drag->stage == QP_GESTURE_BEGAN) {
        self->drag = begin_drag(self, drag->start);
        self->may_be_tap = self->drag == QP_BOARD_DRAG_MOVES_SHAPE ||
                           (self->drag == QP_BOARD_DRAG_PANS &&
                            qp_camera_controller_viewpoint(camera_of(self)).is_fitted);
    } else if (drag->stage == QP_GESTURE_MOVED) {
        move_drag(self, drag);
    } else if (self->drag == QP_BOARD_DRAG_PANS && !self->may_be_tap) {
        qp_camera_controller_fit_if_zoomed_out(camera_of(self));
    } else if (drag->stage == QP_GESTURE_ENDED) {
        end_drag(self, drag);
    } else if (self->drag == QP_BOARD_DRAG_MOVES_PIECE) {
        qp_controller_deselect(self->controller);
    }
}

static void handle_long_press(QpBoardGestures *self, const QpGesture *press)
{
    if (press->stage == QP_GESTURE_BEGAN || press->stage == QP_GESTURE_MOVED)
        qp_viewport_hover(viewport_of(self), press->to[0]);
    if (press->stage == QP_GESTURE_BEGAN && qp_controller_intent(self->controller)->piece >= 0)
        qp_controller_try_waypoint(self->controller, qp_play_board_pointed_cell(self->board));
}

static void handle_pinch(QpBoardGestures *self, const QpGesture *pinch)
{
    if (pinch->stage == QP_GESTURE_MOVED)
        qp_camera_controller_pinch(camera_of(self), pinch->from, pinch->to, pinch->turns);
    else if (pinch->stage != QP_GESTURE_BEGAN)
        qp_camera_controller_fit_if_zoomed_out(camera_of(self));
}

void qp_board_gestures_handle(gpointer board_gestures, const QpGesture *gesture)
{
    QpBoardGestures *self = board_gestures;

    switch (gesture->kind) {
    case QP_GESTURE_TAP:
        qp_play_board_tap(self->board, gesture->start);
        break;
    case QP_GESTURE_DRAG:
        handle_drag(self, gesture);
        break;
    case QP_GESTURE_LONG_PRESS:
        handle_long_press(self, gesture);
        break;
    case QP_GESTURE_PINCH:
        handle_pinch(self, gesture);
        break;
    }

    /* Unlike a mouse, a finger that has gone points at nothing. */
    if (gesture->stage == QP_GESTURE_ENDED || gesture->stage == QP_GESTURE_CANCELLED)
        qp_viewport_pointer_left(viewport_of(self));
}
