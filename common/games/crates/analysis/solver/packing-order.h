/* Which targets have to be filled before which, so that a crate put there early shuts none off. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

enum {
    QP_MAX_ORDERED = 64, /* Targets after these count whenever they are filled. */
};

typedef struct {
    guint64 earlier[QP_MAX_ORDERED]; /* for each target, a bit for each that comes before it */
} QpPackingOrder;

QpPackingOrder qp_packing_order_find(const QpMaze *maze, QpSearchMode mode, QpBudget budget);

/* How many of the filled targets were filled in their turn. */
int qp_packing_order_count(const QpPackingOrder *self, guint64 filled);
