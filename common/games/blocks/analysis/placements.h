/* Values every placement of a Blocks position, in a time that follows the number of cells. */
#pragma once

#include "analysis/budget.h"
#include "games/blocks/rules/blocks.h"

/* The value of a placement that wins. One that loses has its negative. */
#define QP_BLOCKS_WIN (G_GINT64_CONSTANT(1) << 50)

/* Returns whether to go on. */
typedef bool (*QpPlacementVisitor)(QpAction action, gint64 value, gpointer data);

/*
 * Visits the legal actions in their order, until the budget is spent. A value is the progress after
 * the placement plus the value of the board that it leaves.
 */
void qp_blocks_evaluate_placements(const QpState *state, QpBudget budget, QpPlacementVisitor visit,
                                   gpointer data);
