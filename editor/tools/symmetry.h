/* Drawing on both halves of a board at once, so that it comes out fair. */
#pragma once

#include "model/level.h"

typedef enum {
    QP_SYMMETRY_NONE,
    QP_SYMMETRY_LEFT_RIGHT,
    QP_SYMMETRY_TOP_BOTTOM,
    QP_SYMMETRY_HALF_TURN,
} QpSymmetry;

/*
 * A cell's counterpart, which keeps all distances. QP_NO_CELL if it is the cell itself or off the
 * grid, as the ragged edge of a hex grid can be.
 */
QpCell qp_symmetry_counterpart(QpSymmetry symmetry, QpGrid grid, QpCell cell);

/* The same piece for the facing side: sides pair up in their order. NULL if it is one of a kind. */
QpRecord *qp_symmetry_counterpart_piece(const QpLevel *level, const QpRecord *prototype);
