/* The set of positions that a search has visited. A position is its crates, and then the pusher. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

enum {
    QP_NO_NODE = -1,
};

typedef struct {
    int length;      /* of a position, in squares */
    GArray *squares; /* QpSquare: each position in turn */
    GArray *hashes;  /* guint32 */
    int *slots;      /* an open-addressed table, since a GHashTable takes three times the memory */
    guint32 mask;
} QpVisitedSet;

QpVisitedSet *qp_visited_set_new(int length);
void qp_visited_set_free(QpVisitedSet *self);
void qp_visited_set_clear(QpVisitedSet *self);

/* Adds a position if it is new, and returns its number. Numbers count from 0 in the order added. */
int qp_visited_set_add(QpVisitedSet *self, const QpSquare *position, bool *is_new);

static inline int qp_visited_set_count(const QpVisitedSet *self)
{
    return (int)self->hashes->len;
}

/* Returns a position, which stays valid until the next one is added. */
static inline const QpSquare *qp_visited_set_get(const QpVisitedSet *self, int node)
{
    return &g_array_index(self->squares, QpSquare, (gsize)node * (gsize)self->length);
}

static inline gsize qp_visited_set_bytes(const QpVisitedSet *self)
{
    return self->squares->len * sizeof(QpSquare) +
           (self->hashes->len + self->mask) * sizeof(guint32);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpVisitedSet, qp_visited_set_free)
