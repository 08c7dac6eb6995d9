/* Turns the moves of crates into the pusher's steps. */
#pragma once

#include "games/crates/analysis/solver/macro-move.h"

typedef struct {
    QpFloor *floor; /* with the crates where the steps so far have left them */
    QpSquare pusher;
    GArray *actions; /* QpAction */
    int *steps;      /* for each spot; -1 between walks */
    QpSquare *visited;
} QpStepWriter;

/* At the maze's first position. It appends to `actions`. */
QpStepWriter *qp_step_writer_new(const QpMaze *maze, GArray *actions);
void qp_step_writer_free(QpStepWriter *self);

/* Walks behind a crate and pushes it one step. Returns false, and does nothing, if there is no way.
 */
bool qp_step_writer_push(QpStepWriter *self, QpSquare crate, int direction);

/* Makes the pushes of a haul that was found on its floor. */
void qp_step_writer_macro(QpStepWriter *self, const QpMacroFinder *finder, int macro);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpStepWriter, qp_step_writer_free)
