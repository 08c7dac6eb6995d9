/*
 * Symmetry repeats each stroke on the other half of the board, so that the board is fair to both
 * sides.
 */
#pragma once

#include "model/level.h"

typedef enum {
    QP_SYMMETRY_NONE,
    QP_SYMMETRY_LEFT_RIGHT,
    QP_SYMMETRY_TOP_BOTTOM,
    QP_SYMMETRY_HALF_TURN,
} QpSymmetry;

/*
 * Returns a cell's counterpart; the mapping preserves distances. Returns QP_NO_CELL if that is the
 * cell itself, or is off the grid, as can happen at the ragged edge of a hex grid.
 */
QpCell qp_symmetry_counterpart(QpSymmetry symmetry, QpGrid grid, QpCell cell);

/*
 * Returns a copy of a piece for the opposite side. Sides are paired in order: the first with the
 * second, and so on. Returns NULL for a piece that must be unique.
 */
QpRecord *qp_symmetry_counterpart_piece(const QpLevel *level, const QpRecord *prototype);
