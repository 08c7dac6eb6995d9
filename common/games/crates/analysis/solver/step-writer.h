/* Turns the moves of crates into the pusher's steps. */
#pragma once

#include "games/crates/analysis/solver/macro-move.h"

typedef struct {
    QpFloor *floor; /* with the crates where the steps so far have left them */
    QpSquare pusher;
    GArray *actions; /* QpAction */
    int *steps;      /* for each square, its distance from the end of a walk; -1 between walks */
    QpSquare *visited;
} QpStepWriter;

/* Creates a writer at the maze's first position, which appends to `actions`. */
QpStepWriter *qp_step_writer_new(const QpMaze *maze, GArray *actions);
void qp_step_writer_free(QpStepWriter *self);

/*
 * Walks behind a crate and pushes it one square. Returns false, doing nothing, if it cannot get
 * there.
 */
bool qp_step_writer_push(QpStepWriter *self, QpSquare crate, int direction);

/* Writes the pushes of a macro move that was found on this writer's floor. */
void qp_step_writer_macro(QpStepWriter *self, const QpMacroFinder *finder, int macro);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpStepWriter, qp_step_writer_free)
