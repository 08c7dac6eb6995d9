/*
 * Every position that either end of a search has come in sight of, each once. Most are never looked
 * at, so a position is kept as a move from its parent, and spelled out only when it becomes a fork.
 */
#pragma once

#include "games/crates/analysis/solver/floor.h"

typedef struct {
    int node; /* that led here, or -1 at a root */
    QpSearchMode mode;
    guint64 hash; /* of its crates */
} QpExpandedNode;

typedef struct {
    guint32 hash;
    int node; /* plus 1 */
} QpBucket;

typedef struct {
    int n_crates;
    int n_roots;   /* the first branches: moves that take no crate anywhere */
    GArray *nodes; /* QpCrateMove from a fork, with the first spot of the pusher's region */
    GArray *expanded_nodes; /* QpExpandedNode */
    GArray *crates;         /* QpSquare: those of all forks, end to end */
    QpBucket *slots;        /* open-addressed, since a GHashTable takes three times the room */
    guint32 mask;
    QpSquare *scratch;

    bool has_met;
    QpCrateMove meeting[2]; /* by way: two moves that lead to one position */
} QpSearchTree;

/* It has the roots of both ways. The fork that each way begins with has that way's number. */
QpSearchTree *qp_search_tree_new(const QpMaze *maze);
void qp_search_tree_free(QpSearchTree *self);

int qp_search_tree_add_expanded(QpSearchTree *self, int node, QpSearchMode mode,
                                const QpSquare *crates);

/* Returns the branch's number, or -1 if the position is known. The ends may have met there. */
int qp_search_tree_add_node(QpSearchTree *self, QpCrateMove move);

/* Says that this branch is about to be added. */
void qp_search_tree_prefetch(const QpSearchTree *self, QpCrateMove move);

/* The crates after a move. */
void qp_search_tree_crates_after(const QpSearchTree *self, QpCrateMove move, QpSquare *crates);

/* Once the ends have met, appends each position from the start to the goals. */
void qp_search_tree_trace(const QpSearchTree *self, GArray *positions);

gsize qp_search_tree_bytes(const QpSearchTree *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSearchTree, qp_search_tree_free)
