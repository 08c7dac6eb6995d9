/*
 * Everything that an action may lead to, with its probability. Each result of each chance roll is
 * tried on a copy of the state, so the game's own generator and hidden cards play no part.
 */
#pragma once

#include "rules/state.h"

typedef struct {
    QpState *after;
    GArray *events;     /* QpEvent */
    gint64 probability; /* out of QP_CERTAIN; 0 for one that is possible, but too rare to count */
} QpOutcome;

/* The probabilities of the outcomes add up to QP_CERTAIN. There is at least one. */
typedef struct {
    GArray *list; /* QpOutcome */

    /* There were too many to list, or hidden cards decide, so these are random trials. */
    bool is_estimate;
} QpOutcomes;

/* Changes a copy of the state. It runs once for each outcome, and must do the same each time. */
typedef void (*QpOutcomeFunc)(QpState *copy, GArray *events, gconstpointer data);

/* Work that rolls nothing runs once. */
QpOutcomes *qp_outcomes_new(const QpState *state, QpOutcomeFunc work, gconstpointer data);

/* The same for work that is tried on many cells. It estimates past `limit`, a power of two. */
QpOutcomes *qp_outcomes_new_limited(const QpState *state, QpOutcomeFunc work, gconstpointer data,
                                    guint limit);

/*
 * NULL if the action is refused whatever is rolled. Where only some rolls make the rules refuse
 * it, those outcomes have no events.
 */
QpOutcomes *qp_outcomes_of_action(const QpState *state, QpAction action, GError **error);

void qp_outcomes_free(QpOutcomes *self);

static inline const QpOutcome *qp_outcomes_get(const QpOutcomes *self, guint position)
{
    return &g_array_index(self->list, QpOutcome, position);
}

/* A number that is read from an outcome, such as the damage to one unit. */
typedef int (*QpOutcomeMeasure)(const QpOutcome *outcome, gconstpointer data);

typedef struct {
    int value;
    gint64 probability;
} QpValueProbability;

/* A QpValueProbability for each value that the measure may take, lowest value first. */
GArray *qp_outcomes_distribution(const QpOutcomes *self, QpOutcomeMeasure measure,
                                 gconstpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpOutcomes, qp_outcomes_free)
