/* The search for a win, in any game. */
#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

/* What a solution has to have the fewest of. */
typedef enum {
    QP_OPTIMISE_NONE,
    QP_OPTIMISE_PUSHES,
    QP_OPTIMISE_MOVES,
} QpOptimise;

typedef struct {
    QpBudget budget;
    QpOptimise optimise; /* only for a game that can be thrifty */
    QpStrength opponent; /* for a game with more than one side */
    int max_rounds;      /* for the same, or 0. With it the search soon gives up. */
    bool is_brief;       /* It skips the preparation that only pays in a long search. */
} QpSolveOptions;

bool qp_solver_can_optimise(const QpSetup *setup);

/*
 * Appends the QpAction of all sides that take a game from this position to a win of the first.
 * They have been replayed through the rules. An endless game is unsolvable.
 */
QpVerdict qp_solve(const QpState *state, QpSolveOptions options, GArray *actions);

/* The same, but it also stops after `*nodes_left` nodes. They count toward the budget too. */
QpVerdict qp_solve_within(const QpState *state, QpSolveOptions options, gint64 *nodes_left,
                          GArray *actions);

/* Solves, and then spends up to `nodes` more on finding a shorter win, for people to read. */
QpVerdict qp_solve_and_shorten(const QpState *state, QpSolveOptions options, gint64 nodes,
                               GArray *actions);
