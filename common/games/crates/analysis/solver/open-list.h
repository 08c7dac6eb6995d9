/*
 * Moves that wait to be tried, filed by the progress that they make and by the regions that they
 * leave. All files take turns, so no one kind of progress can lead the search astray for good.
 */
#pragma once

#include "analysis/priority-queue.h"
#include "rules/random.h"

typedef struct {
    QpPriorityQueue *queues;
    int n_stages;
    int turn;
    guint n_taken;
    gsize n_waiting;
    gsize n_slots; /* the room of all queues */
    QpRandom random;
} QpOpenList;

/* Progress goes from 0 to `max_progress`. */
QpOpenList qp_open_list_init(int max_progress, guint32 seed);
void qp_open_list_clear(QpOpenList *self);

void qp_open_list_push(QpOpenList *self, guint32 key, int move, int progress, int n_regions);

/* It must not be empty. */
int qp_open_list_pop(QpOpenList *self);
