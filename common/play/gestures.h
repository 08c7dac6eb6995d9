/*
 * Recognises taps, drags, long presses and pinches in what fingers do on a touch screen. It knows
 * nothing of what they mean. Points are in pixels, and time passes only in its tick.
 */
#pragma once

#include "play/input.h"

#include <cglm/struct.h>
#include <stdbool.h>

typedef struct QpGestureRecogniser QpGestureRecogniser;

typedef enum {
    QP_GESTURE_TAP,
    QP_GESTURE_DRAG,
    QP_GESTURE_LONG_PRESS,
    QP_GESTURE_PINCH,
} QpGestureKind;

/* A gesture begins, moves any number of times, and ends or is cancelled. A tap only ends. */
typedef enum {
    QP_GESTURE_BEGAN,
    QP_GESTURE_MOVED,
    QP_GESTURE_ENDED,
    QP_GESTURE_CANCELLED, /* by the system, or by a second finger */
} QpGestureStage;

typedef struct {
    QpGestureKind kind;
    QpGestureStage stage;
    vec2s start;          /* where the first finger came down */
    vec2s from[2], to[2]; /* the fingers before and after this move; only a pinch has two */
    bool turns;           /* The fingers of a pinch have turned far enough to mean it. */
} QpGesture;

typedef void (*QpGestureFunc)(gpointer owner, const QpGesture *gesture);

QpGestureRecogniser *qp_gesture_recogniser_new(QpGestureFunc recognised, gpointer owner);
void qp_gesture_recogniser_free(QpGestureRecogniser *self);

/* A finger that has not come down is ignored. */
void qp_gesture_recogniser_touch(QpGestureRecogniser *self, QpTouchPhase phase, int finger,
                                 vec2s point);

/* Cancels any gesture, and forgets the fingers that are down. */
void qp_gesture_recogniser_reset(QpGestureRecogniser *self);

/* It needs ticks while a finger may become a long press. */
bool qp_gesture_recogniser_needs_ticks(const QpGestureRecogniser *self);
void qp_gesture_recogniser_tick(QpGestureRecogniser *self, float seconds);
