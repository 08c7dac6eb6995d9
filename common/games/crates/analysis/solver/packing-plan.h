/*
 * One way to fill the targets, with the parking that it takes, if each crate came just when it was
 * needed. It is found backward: a crate that gets to where one started vanishes.
 */
#pragma once

#include "games/crates/analysis/solver/floor.h"

typedef struct {
    QpSquare from, to; /* `from` is 0 for a crate that is new to the plan */
} QpPackingStep;

/* QpPackingStep. If the search for it runs out, the first steps are guesses. */
GArray *qp_packing_plan_find(const QpMaze *maze, QpSearchMode mode, QpBudget budget);

/*
 * The most steps whose crates are all on the floor. `with_one_more` gets the same for each spot of
 * the plan, if a crate were put there, or 0 where that would be of no use.
 */
int qp_packing_plan_count_done(const GArray *plan, const QpFloor *floor, int *with_one_more);
