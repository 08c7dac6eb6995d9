/* How long a search may go on, and how much memory it may take. */
#pragma once

#include "base/cancel-flag.h"

#include <stdbool.h>

enum {
    QP_SEARCH_MIB = 512,
    QP_UNCOUNTED_MIB =
        64, /* of those: the level, small tables, and what the allocator holds back */
    QP_DEFAULT_SOLVE_SECONDS = 10,
};

typedef struct {
    gint64 deadline;            /* in monotonic time */
    const QpCancelFlag *cancel; /* or NULL */
    int *n_nodes;               /* or NULL: counts the positions or games tried, atomically */
    gint64 *work_left;          /* or NULL: a limit in cells visited, the same on every machine */
    bool (*should_stop)(gpointer data); /* or NULL: any further limit */
    gpointer stop_data;
} QpBudget;

typedef enum {
    QP_VERDICT_UNKNOWN,
    QP_VERDICT_SOLVED,
    QP_VERDICT_UNSOLVABLE, /* proved */
} QpVerdict;

static inline QpBudget qp_budget_of_seconds(double seconds, const QpCancelFlag *cancel)
{
    return (QpBudget){g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC), cancel};
}

static inline QpBudget qp_budget_unlimited(void)
{
    return (QpBudget){G_MAXINT64};
}

/* It has no deadline. `cancel` may be NULL. */
static inline QpBudget qp_budget_until_cancelled(const QpCancelFlag *cancel)
{
    return (QpBudget){G_MAXINT64, cancel};
}

static inline bool qp_budget_is_spent(QpBudget self)
{
    return (self.work_left != NULL && *self.work_left <= 0) ||
           (self.deadline < G_MAXINT64 && g_get_monotonic_time() >= self.deadline) ||
           (self.should_stop != NULL && self.should_stop(self.stop_data)) ||
           qp_cancel_flag_is_set(self.cancel);
}

static inline void qp_budget_count_work(QpBudget self, gint64 n_cells)
{
    if (self.work_left != NULL)
        *self.work_left -= n_cells;
}

static inline bool qp_budget_has_room_for(gsize bytes)
{
    return bytes <= (gsize)(QP_SEARCH_MIB - QP_UNCOUNTED_MIB) << 20;
}

/* Whether a search that holds so much memory may go on. */
static inline bool qp_budget_allows(QpBudget self, gsize bytes)
{
    return qp_budget_has_room_for(bytes) && !qp_budget_is_spent(self);
}

static inline void qp_budget_count_node(QpBudget self)
{
    if (self.n_nodes != NULL)
        g_atomic_int_inc(self.n_nodes);
}
