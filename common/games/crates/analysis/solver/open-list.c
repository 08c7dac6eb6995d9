#include "games/crates/analysis/solver/open-list.h"

enum {
    MAX_REGIONS = 12,
    GREEDY_PICKS_IN_8 = 3,
};

QpOpenList qp_open_list_init(int max_progress, guint32 seed)
{
    int n_stages = max_progress + 1;
    return (QpOpenList){g_new0(QpPriorityQueue, (gsize)n_stages * MAX_REGIONS), n_stages,
                        .random = {seed}};
}

void qp_open_list_clear(QpOpenList *self)
{
    for (int i = 0; i < self->n_stages * MAX_REGIONS; i++)
        g_free(self->queues[i].entries);
    g_free(self->queues);
}

void qp_open_list_push(QpOpenList *self, guint32 key, int move, int progress, int n_regions)
{
    QpPriorityQueue *queue =
        &self->queues[progress * MAX_REGIONS + MIN(n_regions, MAX_REGIONS) - 1];

    self->n_slots -= queue->capacity;
    qp_priority_queue_push(queue, key, move);
    self->n_slots += queue->capacity;
    self->n_waiting++;
}

/*
 * Picks the queue with the fewest regions at the highest progress. With probability 1/2 it moves on
 * to the next lower progress, and so on.
 */
static QpPriorityQueue *pick_greedily(QpOpenList *self)
{
    guint64 coins = qp_random_next(&self->random);
    QpPriorityQueue *found = NULL;

    for (int stage = self->n_stages; stage-- > 0;) {
        QpPriorityQueue *queue = &self->queues[(gsize)stage * MAX_REGIONS];
        const QpPriorityQueue *end = queue + MAX_REGIONS;
        while (queue < end && queue->length == 0)
            queue++;
        if (queue == end)
            continue;
        found = queue;
        if (coins % 2 == 0)
            break;
        coins /= 2;
    }
    return found;
}

/*
 * Picks the queues round-robin. A queue's chance to get its turn halves for each non-empty queue
 * that has the same progress and fewer regions.
 */
static QpPriorityQueue *pick_in_turn(QpOpenList *self)
{
    for (;;) {
        self->turn = self->turn + 1 < self->n_stages * MAX_REGIONS ? self->turn + 1 : 0;
        if (self->queues[self->turn].length == 0)
            continue;

        int rank = 0;
        for (int i = self->turn - self->turn % MAX_REGIONS; i < self->turn; i++)
            rank += self->queues[i].length > 0;
        if (qp_random_next(&self->random) % ((guint64)1 << rank) == 0)
            return &self->queues[self->turn];
    }
}

int qp_open_list_pop(QpOpenList *self)
{
    self->n_waiting--;
    return qp_priority_queue_pop(self->n_taken++ % 8 < GREEDY_PICKS_IN_8 ? pick_greedily(self)
                                                                         : pick_in_turn(self));
}
