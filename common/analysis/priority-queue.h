/*
 * A binary min-heap of ints, which GLib lacks. A zeroed queue is empty; free its `entries` after
 * use.
 */
#pragma once

#include <glib.h>

typedef struct {
    guint64 *entries; /* the key in the high half, and the number in the low half */
    guint length, capacity;
} QpPriorityQueue;

static inline void qp_priority_queue_push(QpPriorityQueue *self, guint32 key, int number)
{
    if (self->length == self->capacity) {
        self->capacity += self->capacity / 2 + 16;
        self->entries = g_renew(guint64, self->entries, self->capacity);
    }

    guint64 entry = (guint64)key << 32 | (guint32)number;
    guint at = self->length++;
    for (; at > 0 && self->entries[(at - 1) / 2] > entry; at = (at - 1) / 2)
        self->entries[at] = self->entries[(at - 1) / 2];
    self->entries[at] = entry;
}

static inline guint32 qp_priority_queue_min_key(const QpPriorityQueue *self)
{
    return (guint32)(self->entries[0] >> 32);
}

static inline int qp_priority_queue_pop(QpPriorityQueue *self)
{
    guint64 *entries = self->entries;
    int first = (int)(guint32)entries[0];
    guint64 last = entries[--self->length];
    guint at = 0;

    for (guint child; (child = 2 * at + 1) < self->length; at = child) {
        child += child + 1 < self->length && entries[child + 1] < entries[child];
        if (entries[child] >= last)
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return first;
}
