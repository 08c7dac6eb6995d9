/*
 * The open list: moves that wait to be tried. It has a priority queue for each amount of progress
 * and number of regions. The queues take turns, so that no single heuristic can mislead the search
 * for good.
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
    gsize n_slots; /* the total capacity of the queues */
    QpRandom random;
} QpOpenList;

/* Creates an open list for moves whose progress is from 0 to `max_progress`. */
QpOpenList qp_open_list_init(int max_progress, guint32 seed);
void qp_open_list_clear(QpOpenList *self);

void qp_open_list_push(QpOpenList *self, guint32 key, int move, int progress, int n_regions);

/* Removes and returns the next move. The list must not be empty. */
int qp_open_list_pop(QpOpenList *self);
