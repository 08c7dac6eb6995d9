/* Searches for a win in any game, with the solver that its game type names. */
#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

/* What a solution must have the fewest of. */
typedef enum {
    QP_OPTIMISE_NONE,
    QP_OPTIMISE_PUSHES,
    QP_OPTIMISE_MOVES,
} QpOptimise;

typedef struct {
    QpBudget budget;
    QpOptimise optimise; /* only if qp_solver_can_optimise() */
    QpStrength opponent; /* for a level with other sides */

    /* The most rounds that a win against other sides may take, or 0 for no limit. */
    int max_rounds;

    bool is_brief; /* Skips the preparation that pays off only in a long search. */
} QpSolveOptions;

/* A GDestroyNotify for the containers in which a search keeps its states. */
static inline void qp_destroy_state(gpointer state)
{
    qp_state_free(state);
}

bool qp_solver_can_optimise(const QpSetup *setup);

/*
 * Appends the QpAction of all sides that lead from this position to a win of the first side. They
 * are verified by replaying them through the rules. An endless level is unsolvable.
 */
QpVerdict qp_solve(const QpState *state, QpSolveOptions options, GArray *actions);

/* The same, but it also stops after `*nodes_left` nodes. They count toward the budget too. */
QpVerdict qp_solve_within(const QpState *state, QpSolveOptions options, gint64 *nodes_left,
                          GArray *actions);

/* Solves, and then spends up to `nodes` more on finding a shorter win, for people to read. */
QpVerdict qp_solve_and_shorten(const QpState *state, QpSolveOptions options, gint64 nodes,
                               GArray *actions);
