/* Evaluates a Reversi position, on a board of any shape. */
#pragma once

#include "games/reversi/rules/reversi.h"

enum {
    QP_REVERSI_WIN = 500000000,
};

/* The positional value of each square, which depends only on the shape of the board. */
typedef struct QpSquareValues QpSquareValues;

QpSquareValues *qp_square_values_new(const QpState *state);
void qp_square_values_free(QpSquareValues *self);

/*
 * Returns the value for the side to play. A larger `depth_left` makes a win better and a loss
 * worse.
 */
int qp_reversi_evaluate(const QpState *state, const QpSquareValues *squares, int depth_left);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSquareValues, qp_square_values_free)
