/*
 * Finds the packing order: which targets must be filled before which, so that no crate blocks
 * another.
 */
#pragma once

#include "games/crates/analysis/solver/maze.h"

enum {
    QP_MAX_ORDERED = 64, /* Any further targets count as packed whenever they are filled. */
};

typedef struct {
    guint64 earlier[QP_MAX_ORDERED]; /* for each target, a bit for each that must precede it */
} QpPackingOrder;

QpPackingOrder qp_packing_order_find(const QpMaze *maze, QpSearchMode mode, QpBudget budget);

/* Returns how many of the filled targets have all of their predecessors filled. */
int qp_packing_order_count(const QpPackingOrder *self, guint64 filled);
