#include "games/crates/analysis/solver/open-list.h"

enum {
    MOST_REGIONS = 12,
    BOLD_TURNS_IN_8 = 3,
};

QpAgenda qp_agenda_begin(int most_progress, guint32 seed)
{
    int n_stages = most_progress + 1;
    return (QpAgenda){g_new0(QpQueue, (gsize)n_stages * MOST_REGIONS), n_stages, .random = {seed}};
}

void qp_agenda_clear(QpAgenda *self)
{
    for (int i = 0; i < self->n_stages * MOST_REGIONS; i++)
        g_free(self->queues[i].entries);
    g_free(self->queues);
}

void qp_agenda_add(QpAgenda *self, guint32 key, int move, int progress, int n_regions)
{
    QpQueue *queue = &self->queues[progress * MOST_REGIONS + MIN(n_regions, MOST_REGIONS) - 1];

    self->n_slots -= queue->room;
    qp_queue_push(queue, key, move);
    self->n_slots += queue->room;
    self->n_waiting++;
}

/* The most open file of the furthest stage; or half as often of the stage before, and so on. */
static QpQueue *find_boldest(QpAgenda *self)
{
    guint64 coins = qp_random_next(&self->random);
    QpQueue *found = NULL;

    for (int stage = self->n_stages; stage-- > 0;) {
        QpQueue *queue = &self->queues[(gsize)stage * MOST_REGIONS];
        const QpQueue *end = queue + MOST_REGIONS;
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

/* Each more open file of its stage makes a file more likely to miss its turn. */
static QpQueue *find_next(QpAgenda *self)
{
    for (;;) {
        self->turn = self->turn + 1 < self->n_stages * MOST_REGIONS ? self->turn + 1 : 0;
        if (self->queues[self->turn].length == 0)
            continue;

        int rank = 0;
        for (int i = self->turn - self->turn % MOST_REGIONS; i < self->turn; i++)
            rank += self->queues[i].length > 0;
        if (qp_random_next(&self->random) % ((guint64)1 << rank) == 0)
            return &self->queues[self->turn];
    }
}

int qp_agenda_take(QpAgenda *self)
{
    self->n_waiting--;
    return qp_queue_pop(self->n_taken++ % 8 < BOLD_TURNS_IN_8 ? find_boldest(self)
                                                              : find_next(self));
}
