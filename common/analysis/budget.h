/*
 * Limits the effort and the memory of a search.
 *
 * Effort is counted in nodes, which gives the same result on every machine. One node is one small
 * step of a search, such as visiting a cell. A position of a large level takes many such steps, so
 * a number of nodes takes roughly the same time in any level of any game. A deadline is only for a
 * time that the user has asked for, or for a preview whose result is not kept.
 */
#pragma once

#include "base/cancel-flag.h"

#include <stdbool.h>

enum {
    QP_SEARCH_MIB = 512,   /* the most memory that one search may use */
    QP_UNCOUNTED_MIB = 64, /* of that, the allowance for the level, small tables and malloc */
    QP_DEFAULT_SOLVE_SECONDS = 10,
};

/*
 * Roughly how many nodes a modest processor searches in a second. It is a guide for choosing
 * limits.
 */
#define QP_NODES_PER_SECOND G_GINT64_CONSTANT(35000000)

/* A budget is passed by value, and its copies share the counters. Any pointer may be NULL. */
typedef struct {
    gint64 deadline; /* in monotonic time, or G_MAXINT64 for none */
    const QpCancelFlag *cancel;
    gint64 *nodes_left;
    int *n_positions; /* counts the positions or games tried, atomically, to show progress */
    bool (*should_stop)(gpointer data); /* any further limit */
    gpointer stop_data;
} QpBudget;

typedef enum {
    QP_VERDICT_UNKNOWN,
    QP_VERDICT_SOLVED,
    QP_VERDICT_UNSOLVABLE, /* The search has proved that there is no win. */
} QpVerdict;

static inline QpBudget qp_budget_of_seconds(double seconds, const QpCancelFlag *cancel)
{
    return (QpBudget){g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC), cancel};
}

/* The search counts `*nodes_left` down, so that must outlive the budget. */
static inline QpBudget qp_budget_of_nodes(gint64 *nodes_left, const QpCancelFlag *cancel)
{
    return (QpBudget){G_MAXINT64, cancel, nodes_left};
}

static inline QpBudget qp_budget_unlimited(void)
{
    return (QpBudget){G_MAXINT64};
}

/* Returns a budget with no other limit. `cancel` may be NULL. */
static inline QpBudget qp_budget_until_cancelled(const QpCancelFlag *cancel)
{
    return (QpBudget){G_MAXINT64, cancel};
}

static inline bool qp_budget_is_spent(QpBudget self)
{
    return (self.nodes_left != NULL && *self.nodes_left <= 0) ||
           (self.deadline < G_MAXINT64 && g_get_monotonic_time() >= self.deadline) ||
           (self.should_stop != NULL && self.should_stop(self.stop_data)) ||
           qp_cancel_flag_is_set(self.cancel);
}

static inline void qp_budget_count_nodes(QpBudget self, gint64 n_nodes)
{
    if (self.nodes_left != NULL)
        *self.nodes_left -= n_nodes;
}

static inline bool qp_budget_has_room_for(gsize bytes)
{
    return bytes <= (gsize)(QP_SEARCH_MIB - QP_UNCOUNTED_MIB) << 20;
}

/* Whether a search that is using `bytes` of memory may continue. */
static inline bool qp_budget_allows(QpBudget self, gsize bytes)
{
    return qp_budget_has_room_for(bytes) && !qp_budget_is_spent(self);
}

static inline void qp_budget_count_position(QpBudget self)
{
    if (self.n_positions != NULL)
        g_atomic_int_inc(self.n_positions);
}
