/* The positions that a search has seen, each once. A position is its crates, then the pusher. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

enum {
    QP_NO_NODE = -1,
};

typedef struct {
    int length;     /* of a position, in spots */
    GArray *spots;  /* QpSpot: all positions, end to end */
    GArray *hashes; /* guint32 */
    int *slots;     /* open-addressed, since a GHashTable takes three times the room */
    guint32 mask;
} QpStore;

QpStore *qp_store_new(int length);
void qp_store_free(QpStore *self);
void qp_store_empty(QpStore *self);

/* Returns the position's number. They count from 0 in the order added. */
int qp_store_add(QpStore *self, const QpSpot *position, bool *is_new);

static inline int qp_store_count(const QpStore *self)
{
    return (int)self->hashes->len;
}

/* Valid until the next is added. */
static inline const QpSpot *qp_store_get(const QpStore *self, int node)
{
    return &g_array_index(self->spots, QpSpot, (gsize)node * (gsize)self->length);
}

static inline gsize qp_store_bytes(const QpStore *self)
{
    return self->spots->len * sizeof(QpSpot) + (self->hashes->len + self->mask) * sizeof(guint32);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpStore, qp_store_free)
