#include "play/gestures.h"

static const float tap_tolerance = 10;    /* the pixels that a finger may move and still be still */
static const float turn_threshold = 0.3F; /* in radians */
static const float long_press_seconds = 0.45F;

/* A longer tick counts as this long, so that one slow frame does not make a tap a long press. */
static const float longest_tick = 0.25F;

typedef struct {
    int id;
    vec2s point;
} Finger;

struct QpGestureRecogniser {
    QpGestureFunc recognised;
    gpointer owner;
    GArray *fingers; /* Finger, in the order in which they came down */

    QpGesture gesture; /* It is a tap until it turns out to be something else. */
    bool is_active;    /* false with no finger, and with one that is left from another gesture */
    float held_seconds;
    float start_angle; /* of the line between the fingers of a pinch */
};

QpGestureRecogniser *qp_gesture_recogniser_new(QpGestureFunc recognised, gpointer owner)
{
    QpGestureRecogniser *self = g_new(QpGestureRecogniser, 1);

    *self = (QpGestureRecogniser){recognised, owner, g_array_new(FALSE, FALSE, sizeof(Finger))};
    return self;
}

void qp_gesture_recogniser_free(QpGestureRecogniser *self)
{
    g_array_unref(self->fingers);
    g_free(self);
}

static Finger *finger_at(const QpGestureRecogniser *self, guint position)
{
    return &g_array_index(self->fingers, Finger, position);
}

/* The owner gets a copy, since it may reset the recogniser. */
static void report(QpGestureRecogniser *self, QpGestureStage stage)
{
    QpGesture gesture = self->gesture;

    gesture.stage = stage;
    self->recognised(self->owner, &gesture);
}

static void finish(QpGestureRecogniser *self, QpGestureStage stage)
{
    bool was_active = self->is_active;

    self->is_active = false;
    if (was_active && (self->gesture.kind != QP_GESTURE_TAP || stage == QP_GESTURE_ENDED))
        report(self, stage);
}

static float angle_between(const vec2s fingers[2])
{
    return atan2f(fingers[1].y - fingers[0].y, fingers[1].x - fingers[0].x);
}

/* Starts a gesture with the first finger, or with the first two. */
static void start(QpGestureRecogniser *self)
{
    bool is_pinch = self->fingers->len > 1;
    vec2s first = finger_at(self, 0)->point;
    vec2s second = finger_at(self, is_pinch ? 1 : 0)->point;

    self->gesture = (QpGesture){is_pinch ? QP_GESTURE_PINCH : QP_GESTURE_TAP, .start = first,
                                .from = {first, second}, .to = {first, second}};
    self->is_active = true;
    self->held_seconds = 0;
    self->start_angle = angle_between(self->gesture.to);
    if (is_pinch)
        report(self, QP_GESTURE_BEGAN);
}

static void add_finger(QpGestureRecogniser *self, Finger finger)
{
    if (self->fingers->len == 1)
        finish(self, QP_GESTURE_CANCELLED);
    g_array_append_val(self->fingers, finger);
    if (self->fingers->len <= 2)
        start(self);
}

static void move_finger(QpGestureRecogniser *self, guint position, vec2s point)
{
    QpGesture *gesture = &self->gesture;

    finger_at(self, position)->point = point;
    if (!self->is_active || position > 1 || glms_vec2_eqv(gesture->to[position], point))
        return;

    if (gesture->kind == QP_GESTURE_TAP) {
        if (glms_vec2_distance(gesture->start, point) <= tap_tolerance)
            return;
        gesture->kind = QP_GESTURE_DRAG;
        report(self, QP_GESTURE_BEGAN);
    }
    gesture->from[0] = gesture->to[0];
    gesture->from[1] = gesture->to[1];
    gesture->to[position] = point;

    float turn = remainderf(angle_between(gesture->to) - self->start_angle, 2 * GLM_PIf);
    gesture->turns |= gesture->kind == QP_GESTURE_PINCH && fabsf(turn) > turn_threshold;
    report(self, QP_GESTURE_MOVED);
}

/* The last finger of a pinch does nothing more, so that lifting it plays nothing. */
static void remove_finger(QpGestureRecogniser *self, guint position, QpGestureStage stage)
{
    g_array_remove_index(self->fingers, position);
    if (position > 1)
        return;
    finish(self, stage);
    if (self->fingers->len > 1)
        start(self);
}

void qp_gesture_recogniser_touch(QpGestureRecogniser *self, QpTouchPhase phase, int finger,
                                 vec2s point)
{
    guint position = 0;
    while (position < self->fingers->len && finger_at(self, position)->id != finger)
        position++;

    if (position < self->fingers->len) {
        if (phase == QP_TOUCH_MOVED || phase == QP_TOUCH_UP)
            move_finger(self, position, point);

        /* A finger that comes down again was lifted unseen, so its old touch is cancelled. */
        if (phase != QP_TOUCH_MOVED)
            remove_finger(self, position,
                          phase == QP_TOUCH_UP ? QP_GESTURE_ENDED : QP_GESTURE_CANCELLED);
    }
    if (phase == QP_TOUCH_DOWN)
        add_finger(self, (Finger){finger, point});
}

void qp_gesture_recogniser_reset(QpGestureRecogniser *self)
{
    g_array_set_size(self->fingers, 0);
    finish(self, QP_GESTURE_CANCELLED);
}

bool qp_gesture_recogniser_needs_ticks(const QpGestureRecogniser *self)
{
    return self->is_active && self->gesture.kind == QP_GESTURE_TAP;
}

void qp_gesture_recogniser_tick(QpGestureRecogniser *self, float seconds)
{
    if (!qp_gesture_recogniser_needs_ticks(self))
        return;

    self->held_seconds += MIN(seconds, longest_tick);
    if (self->held_seconds >= long_press_seconds) {
        self->gesture.kind = QP_GESTURE_LONG_PRESS;
        report(self, QP_GESTURE_BEGAN);
    }
}
