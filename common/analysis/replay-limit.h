/*
 * Limits the processor time spent on replaying recorded solutions, since a few bytes can stand for
 * millions of actions. The limit grows with the compressed size of the solutions. All levels of a
 * pack or a collection share one limit, which may be used from any thread.
 */
#pragma once

#include "model/level.h"

typedef struct QpReplayLimit QpReplayLimit;

QpReplayLimit *qp_replay_limit_new(void);

/* The same, but a timer reads `clock`, in microseconds, every time that it is polled. */
QpReplayLimit *qp_replay_limit_new_with_clock(GTimeSpan (*clock)(void));

QpReplayLimit *qp_replay_limit_ref(QpReplayLimit *self);
void qp_replay_limit_unref(QpReplayLimit *self);

/* Adds the allowance for a level's solutions. Call it before they are replayed. */
void qp_replay_limit_add_level(QpReplayLimit *self, const QpLevel *level);

/* Deducts time from the limit. Returns the time left, which is 0 once the limit is passed. */
GTimeSpan qp_replay_limit_spend(QpReplayLimit *self, GTimeSpan time);

/*
 * Takes `n_actions` from the allowance of actions that may be compared with the computer's without
 * being timed, and returns whether there were enough. That allowance exists because the hard
 * computer takes seconds even for a short match.
 */
bool qp_replay_limit_take_untimed(QpReplayLimit *self, guint n_actions);

/* Charges the processor time of one thread to a limit. */
typedef struct {
    QpReplayLimit *limit;
    GTimeSpan spent_until; /* on the thread's processor clock */
    gint64 next_reading;   /* in monotonic time */
    bool is_over;
} QpReplayTimer;

QpReplayTimer qp_replay_timer_start(QpReplayLimit *limit);

/* Whether a QpReplayTimer has passed its limit. It is cheap enough to call after each action. */
bool qp_replay_timer_is_over(gpointer timer);
void qp_replay_timer_stop(QpReplayTimer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpReplayLimit, qp_replay_limit_unref)
