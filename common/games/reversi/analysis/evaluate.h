/* How good a position is, on a board of any outline. */
#pragma once

#include "games/reversi/rules/reversi.h"

enum {
    QP_REVERSI_WIN = 500000000,
};

/* What each square is worth, from the board's outline alone. */
typedef struct QpSquareValues QpSquareValues;

QpSquareValues *qp_square_values_new(const QpState *state);
void qp_square_values_free(QpSquareValues *self);

/* For the side to play. `depth_left` is added to a win, and taken from a loss. */
int qp_reversi_evaluate(const QpState *state, const QpSquareValues *squares, int depth_left);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSquareValues, qp_square_values_free)
