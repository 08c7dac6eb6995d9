/* The search from one end: which hauls a position allows, and which of them to try first. */
#pragma once

#include "games/crates/analysis/solver/search-tree.h"

typedef struct QpHalfSearch QpHalfSearch;

typedef enum {
    QP_HALF_FORWARD,
    QP_HALF_BACKWARD,
    QP_HALF_MOBILITY, /* pushes too, but cares for room and not for the way to the goals */
    QP_N_HALF_SEARCHES,
} QpHalfSearchRole;

/* A tree can be shared by one front of each way. */
QpHalfSearch *qp_half_search_new(const QpMaze *maze, QpHalfSearchRole role, QpSearchTree *tree,
                                 guint32 seed, QpBudget budget);
void qp_half_search_free(QpHalfSearch *self);

enum {
    QP_OUT_OF_BUDGET = -1,
};

/*
 * Tries one haul. Returns the work that it took, in spots visited, or 0 if none was left. `bytes`
 * is what the whole search holds. After QP_OUT_OF_BUDGET the tree lacks moves, and is of no more
 * use.
 */
gint64 qp_half_search_advance(QpHalfSearch *self, QpBudget budget, gsize bytes);

gsize qp_half_search_bytes(const QpHalfSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpHalfSearch, qp_half_search_free)
