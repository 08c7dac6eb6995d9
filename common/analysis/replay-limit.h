/*
 * Limits the processor time for replaying recorded solutions, since a few bytes can stand for
 * millions of actions. The limit grows with the compressed size of the solutions. All the levels of
 * a pack or a collection share one, from any thread.
 */
#pragma once

#include "model/level.h"

typedef struct QpReplayLimit QpReplayLimit;

QpReplayLimit *qp_replay_limit_new(void);

/* The same, but time is read from `clock`, in microseconds, every time that a timer is asked. */
QpReplayLimit *qp_replay_limit_new_with_clock(GTimeSpan (*clock)(void));

QpReplayLimit *qp_replay_limit_ref(QpReplayLimit *self);
void qp_replay_limit_unref(QpReplayLimit *self);

/* Allows for the solutions of a level. Call it before they are replayed. */
void qp_replay_limit_add_level(QpReplayLimit *self, const QpLevel *level);

/* Counts time as used. Returns the time that is left, which is 0 once the limit is passed. */
GTimeSpan qp_replay_limit_spend(QpReplayLimit *self, GTimeSpan time);

/*
 * Whether so many more actions may be compared with the computer's without counting the time. The
 * hard computer takes seconds for a short game, so that is limited by actions first.
 */
bool qp_replay_limit_take_untimed(QpReplayLimit *self, guint n_actions);

/* Spends the processor time of one thread. */
typedef struct {
    QpReplayLimit *limit;
    GTimeSpan spent_until; /* on the thread's processor clock */
    gint64 next_reading;   /* in monotonic time */
    bool is_over;
} QpReplayTimer;

QpReplayTimer qp_replay_timer_start(QpReplayLimit *limit);

/* Whether the limit of a QpReplayTimer is passed. It is cheap enough to ask after each action. */
bool qp_replay_timer_is_over(gpointer timer);
void qp_replay_timer_stop(QpReplayTimer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpReplayLimit, qp_replay_limit_unref)
