/* Evaluates every placement of a Blocks position, in time proportional to the number of cells. */
#pragma once

#include "analysis/budget.h"
#include "games/blocks/rules/blocks.h"

/* The value of a placement that wins. One that loses has the negative of this. */
#define QP_BLOCKS_WIN (G_GINT64_CONSTANT(1) << 50)

/* Returns whether to continue. */
typedef bool (*QpPlacementVisitor)(QpAction action, gint64 value, gpointer data);

/*
 * Visits the legal actions in order, until the budget is spent. An action's value is the progress
 * after it plus the value of the board that it leaves.
 */
void qp_blocks_evaluate_placements(const QpState *state, QpBudget budget, QpPlacementVisitor visit,
                                   gpointer data);
