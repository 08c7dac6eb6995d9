/* The search from one end: which hauls a position allows, and which of them to try first. */
#pragma once

#include "games/crates/analysis/solver/search-tree.h"

typedef struct QpFront QpFront;

typedef enum {
    QP_ROLE_PUSHER,
    QP_ROLE_PULLER,
    QP_ROLE_SCOUT, /* pushes too, but cares for room and not for the way to the goals */
    QP_N_ROLES,
} QpRole;

/* A tree can be shared by one front of each way. */
QpFront *qp_front_new(const QpMaze *maze, QpRole role, QpTree *tree, guint32 seed, QpBudget budget);
void qp_front_free(QpFront *self);

enum {
    QP_OUT_OF_BUDGET = -1,
};

/*
 * Tries one haul. Returns the work that it took, in spots visited, or 0 if none was left. `bytes`
 * is what the whole search holds. After QP_OUT_OF_BUDGET the tree lacks moves, and is of no more
 * use.
 */
gint64 qp_front_advance(QpFront *self, QpBudget budget, gsize bytes);

gsize qp_front_bytes(const QpFront *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpFront, qp_front_free)
