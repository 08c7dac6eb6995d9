/*
 * The positions that either half of a search has generated, each stored once. Most are never
 * expanded, so a node is stored as a move from its parent, and its crates are stored only when it
 * is expanded.
 */
#pragma once

#include "games/crates/analysis/solver/floor.h"

typedef struct {
    int node; /* the node that was expanded, or -1 for the first position of a mode */
    QpSearchMode mode;
    guint64 hash; /* of its crates */
} QpExpandedNode;

typedef struct {
    guint32 hash;
    int node; /* the node's number plus 1, or 0 for an empty bucket */
} QpBucket;

typedef struct {
    int n_crates;
    int n_roots;   /* The first nodes are roots: moves that leave every crate in place. */
    GArray *nodes; /* QpCrateMove from an expanded node, with the pusher's normalised position */
    GArray *expanded_nodes; /* QpExpandedNode */
    GArray *crates;         /* QpSquare: the crates of each expanded node in turn */
    QpBucket *slots; /* an open-addressed table, since a GHashTable takes three times the memory */
    guint32 mask;
    QpSquare *scratch;

    bool has_met;
    QpCrateMove meeting[2]; /* by mode: two moves that lead to the same position */
} QpSearchTree;

/*
 * Creates a tree with the roots of both modes. A mode's first expanded node has the mode's number.
 */
QpSearchTree *qp_search_tree_new(const QpMaze *maze);
void qp_search_tree_free(QpSearchTree *self);

int qp_search_tree_add_expanded(QpSearchTree *self, int node, QpSearchMode mode,
                                const QpSquare *crates);

/*
 * Adds a node and returns its number. Returns -1 for a known position, and sets `has_met` if the
 * other mode found it.
 */
int qp_search_tree_add_node(QpSearchTree *self, QpCrateMove move);

/* Prefetches the bucket of a node that is about to be added. */
void qp_search_tree_prefetch(const QpSearchTree *self, QpCrateMove move);

/* Writes the sorted crates of the position after a move. */
void qp_search_tree_crates_after(const QpSearchTree *self, QpCrateMove move, QpSquare *crates);

/* Appends each position from the start to the goals. The halves must have met. */
void qp_search_tree_trace(const QpSearchTree *self, GArray *positions);

gsize qp_search_tree_bytes(const QpSearchTree *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSearchTree, qp_search_tree_free)
