/*
 * Finds a packing plan: a sequence of moves that fills the targets, parking crates where necessary,
 * if each crate arrived just when it was needed. The search runs backward, and removes a crate that
 * reaches a starting square.
 */
#pragma once

#include "games/crates/analysis/solver/floor.h"

typedef struct {
    QpSquare from, to; /* `from` is 0 for a crate that enters the plan with this step */
} QpPackingStep;

/* Returns the plan's QpPackingStep. If the search runs out of work, the first steps are guesses. */
GArray *qp_packing_plan_find(const QpMaze *maze, QpSearchMode mode, QpBudget budget);

/*
 * Returns the length of the longest prefix of the plan whose crates are all in place. For each
 * square of the plan, `with_one_more` gets that length if a crate were added there, or 0 if that
 * would not help.
 */
int qp_packing_plan_count_done(const GArray *plan, const QpFloor *floor, int *with_one_more);
