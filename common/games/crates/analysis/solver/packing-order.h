/* Which targets have to be filled before which, so that a crate put there early shuts none off. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

enum {
    QP_MOST_ORDERED = 64, /* Targets after these count whenever they are filled. */
};

typedef struct {
    guint64 earlier[QP_MOST_ORDERED]; /* for each target, a bit for each that comes before it */
} QpPacking;

QpPacking qp_packing_find(const QpMaze *maze, QpWay way, QpBudget budget);

/* How many of the filled targets were filled in their turn. */
int qp_packing_count(const QpPacking *self, guint64 filled);
