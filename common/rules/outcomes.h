/*
 * Lists everything that an action may lead to, with probabilities. Each result of each chance roll
 * is tried on a copy of the state, so the list reveals neither the match's next rolls nor hidden
 * cards.
 */
#pragma once

#include "rules/state.h"

/* One way in which an action can turn out. */
typedef struct {
    QpState *after;
    GArray *events;     /* QpEvent */
    gint64 probability; /* out of QP_CERTAIN; 0 for one that is possible, but too rare to count */
} QpOutcome;

/* At least one outcome. The probabilities add up to QP_CERTAIN. */
typedef struct {
    GArray *list; /* QpOutcome */

    /* The list is a random sample, because there were too many outcomes or hidden cards matter. */
    bool is_estimate;
} QpOutcomes;

/* Changes a copy of the state. It is called once for each outcome, and must be deterministic. */
typedef void (*QpOutcomeFunc)(QpState *copy, GArray *events, gconstpointer data);

/* Lists the outcomes of `work`. If it makes no chance roll, it is called only once. */
QpOutcomes *qp_outcomes_new(const QpState *state, QpOutcomeFunc work, gconstpointer data);

/*
 * Does the same more cheaply: if there are more than `limit` outcomes, it takes a sample of that
 * size. `limit` must be a power of two.
 */
QpOutcomes *qp_outcomes_new_limited(const QpState *state, QpOutcomeFunc work, gconstpointer data,
                                    guint limit);

/*
 * Lists the outcomes of an action. Returns NULL if the rules refuse it whatever is rolled. If they
 * refuse it only after some rolls, those outcomes have no events.
 */
QpOutcomes *qp_outcomes_of_action(const QpState *state, QpAction action, GError **error);

void qp_outcomes_free(QpOutcomes *self);

static inline const QpOutcome *qp_outcomes_get(const QpOutcomes *self, guint position)
{
    return &g_array_index(self->list, QpOutcome, position);
}

/* Reads a number from an outcome, such as the damage to one unit. */
typedef int (*QpOutcomeMeasure)(const QpOutcome *outcome, gconstpointer data);

typedef struct {
    int value;
    gint64 probability;
} QpValueProbability;

/* Returns a QpValueProbability for each value that the measure can take, lowest value first. */
GArray *qp_outcomes_distribution(const QpOutcomes *self, QpOutcomeMeasure measure,
                                 gconstpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpOutcomes, qp_outcomes_free)
