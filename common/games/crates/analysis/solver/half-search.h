/* One half of the bidirectional search. It generates macro moves, and chooses which to try next. */
#pragma once

#include "games/crates/analysis/solver/search-tree.h"

typedef struct QpHalfSearch QpHalfSearch;

typedef enum {
    QP_HALF_FORWARD,
    QP_HALF_BACKWARD,

    /* Pushes too, but seeks room for the pusher and ignores the distance to goals. */
    QP_HALF_MOBILITY,

    QP_N_HALF_SEARCHES,
} QpHalfSearchRole;

/* Creates a half. One pushing half and one pulling half may share a tree. */
QpHalfSearch *qp_half_search_new(const QpMaze *maze, QpHalfSearchRole role, QpSearchTree *tree,
                                 guint32 seed, QpBudget budget);
void qp_half_search_free(QpHalfSearch *self);

enum {
    QP_OUT_OF_BUDGET = -1,
};

/*
 * Expands one node. Returns the work done, in squares visited, or 0 if no node was left. `bytes` is
 * the memory that the whole search uses. After QP_OUT_OF_BUDGET the tree is incomplete, and must
 * not be used again.
 */
gint64 qp_half_search_advance(QpHalfSearch *self, QpBudget budget, gsize bytes);

gsize qp_half_search_bytes(const QpHalfSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpHalfSearch, qp_half_search_free)
