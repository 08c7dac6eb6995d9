/*
 * Every position that either end of a search has come in sight of, each once. Most are never looked
 * at, so a position is kept as a move from its parent, and spelled out only when it becomes a fork.
 */
#pragma once

#include "games/crates/analysis/solver/floor.h"

typedef struct {
    int branch; /* that led here, or -1 at a root */
    QpWay way;
    guint64 hash; /* of its crates */
} QpFork;

typedef struct {
    guint32 hash;
    int branch; /* plus 1 */
} QpBucket;

typedef struct {
    int n_crates;
    int n_roots;      /* the first branches: moves that take no crate anywhere */
    GArray *branches; /* QpMove from a fork, with the first spot of the pusher's region */
    GArray *forks;    /* QpFork */
    GArray *crates;   /* QpSpot: those of all forks, end to end */
    QpBucket *slots;  /* open-addressed, since a GHashTable takes three times the room */
    guint32 mask;
    QpSpot *scratch;

    bool has_met;
    QpMove meeting[2]; /* by way: two moves that lead to one position */
} QpTree;

/* It has the roots of both ways. The fork that each way begins with has that way's number. */
QpTree *qp_tree_new(const QpMaze *maze);
void qp_tree_free(QpTree *self);

int qp_tree_add_fork(QpTree *self, int branch, QpWay way, const QpSpot *crates);

/* Returns the branch's number, or -1 if the position is known. The ends may have met there. */
int qp_tree_add_branch(QpTree *self, QpMove move);

/* Says that this branch is about to be added. */
void qp_tree_prefetch(const QpTree *self, QpMove move);

/* The crates after a move. */
void qp_tree_spell(const QpTree *self, QpMove move, QpSpot *crates);

/* Once the ends have met, appends each position from the start to the goals. */
void qp_tree_trace(const QpTree *self, GArray *positions);

gsize qp_tree_bytes(const QpTree *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpTree, qp_tree_free)
