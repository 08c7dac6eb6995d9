#include "games/crates/analysis/solver/visited-set.h"

#include <string.h>

enum {
    FIRST_SLOTS = 256,
};

static void rehash(QpVisitedSet *self, guint32 count)
{
    g_free(self->slots);
    self->slots = memset(g_new(int, count), 0xff, count * sizeof(int));
    self->mask = count - 1;
    for (int node = 0; node < qp_visited_set_count(self); node++) {
        guint32 slot = g_array_index(self->hashes, guint32, node) & self->mask;
        while (self->slots[slot] != QP_NO_NODE)
            slot = (slot + 1) & self->mask;
        self->slots[slot] = node;
    }
}

QpVisitedSet *qp_visited_set_new(int length)
{
    QpVisitedSet *self = g_new(QpVisitedSet, 1);

    *self = (QpVisitedSet){length, g_array_new(FALSE, FALSE, sizeof(QpSquare)),
                           g_array_new(FALSE, FALSE, sizeof(guint32))};
    rehash(self, FIRST_SLOTS);
    return self;
}

void qp_visited_set_free(QpVisitedSet *self)
{
    g_array_unref(self->squares);
    g_array_unref(self->hashes);
    g_free(self->slots);
    g_free(self);
}

void qp_visited_set_clear(QpVisitedSet *self)
{
    g_array_set_size(self->squares, 0);
    g_array_set_size(self->hashes, 0);
    rehash(self, FIRST_SLOTS);
}

int qp_visited_set_add(QpVisitedSet *self, const QpSquare *position, bool *is_new)
{
    gsize size = (gsize)self->length * sizeof *position;
    guint64 mixed = 0;

    for (int i = 0; i < self->length; i++)
        mixed = (mixed + position[i] + (mixed >> 29)) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);

    guint32 hash = (guint32)(mixed >> 32);
    guint32 slot = hash & self->mask;
    *is_new = false;
    for (int node; (node = self->slots[slot]) != QP_NO_NODE; slot = (slot + 1) & self->mask) {
        if (g_array_index(self->hashes, guint32, node) == hash &&
            memcmp(qp_visited_set_get(self, node), position, size) == 0)
            return node;
    }
    *is_new = true;
    self->slots[slot] = qp_visited_set_count(self);
    g_array_append_vals(self->squares, position, (guint)self->length);
    g_array_append_val(self->hashes, hash);
    if (self->hashes->len > self->mask / 2)
        rehash(self, 2 * (self->mask + 1));
    return qp_visited_set_count(self) - 1;
}
