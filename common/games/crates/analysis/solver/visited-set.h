/* The positions that a search has seen, each once. A position is its crates, then the pusher. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

enum {
    QP_NO_NODE = -1,
};

typedef struct {
    int length;      /* of a position, in spots */
    GArray *squares; /* QpSquare: all positions, end to end */
    GArray *hashes;  /* guint32 */
    int *slots;      /* open-addressed, since a GHashTable takes three times the room */
    guint32 mask;
} QpVisitedSet;

QpVisitedSet *qp_visited_set_new(int length);
void qp_visited_set_free(QpVisitedSet *self);
void qp_visited_set_clear(QpVisitedSet *self);

/* Returns the position's number. They count from 0 in the order added. */
int qp_visited_set_add(QpVisitedSet *self, const QpSquare *position, bool *is_new);

static inline int qp_visited_set_count(const QpVisitedSet *self)
{
    return (int)self->hashes->len;
}

/* Valid until the next is added. */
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
