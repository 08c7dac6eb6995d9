/* Turns the moves of crates into the pusher's steps. */
#pragma once

#include "games/crates/analysis/solver/macro-move.h"

typedef struct {
    QpFloor *floor; /* with the crates where the steps so far have left them */
    QpSpot pusher;
    GArray *actions; /* QpAction */
    int *steps;      /* for each spot; -1 between walks */
    QpSpot *visited;
} QpWalker;

/* At the maze's first position. It appends to `actions`. */
QpWalker *qp_walker_new(const QpMaze *maze, GArray *actions);
void qp_walker_free(QpWalker *self);

/* Walks behind a crate and pushes it one step. Returns false, and does nothing, if there is no way.
 */
bool qp_walker_push(QpWalker *self, QpSpot crate, int direction);

/* Makes the pushes of a haul that was found on its floor. */
void qp_walker_haul(QpWalker *self, const QpHauler *hauler, int haul);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpWalker, qp_walker_free)
