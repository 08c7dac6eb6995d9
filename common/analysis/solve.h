/* The search for a win, in any game. */
#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

/* What a solution has to have the fewest of. */
typedef enum {
    QP_THRIFT_NONE,
    QP_THRIFT_PUSHES,
    QP_THRIFT_MOVES,
} QpThrift;

typedef struct {
    QpBudget budget;
    QpThrift thrift;     /* only for a game that can be thrifty */
    QpStrength opponent; /* for a game with more than one side */
    int most_rounds;     /* for the same, or 0. With it the search soon gives up. */
    bool is_brief;       /* It skips the preparation that only pays in a long search. */
} QpQuest;

bool qp_solver_can_be_thrifty(const QpSetup *setup);

/*
 * Appends the QpAction of all sides that take a game from this position to a win of the first.
 * They have been replayed through the rules. An endless game is unsolvable.
 */
QpVerdict qp_solve(const QpState *state, QpQuest quest, GArray *actions);

/* For a solution that people will see: it spends up to `seconds` more on finding a shorter one. */
QpVerdict qp_solve_neatly(const QpState *state, QpQuest quest, double seconds, GArray *actions);
