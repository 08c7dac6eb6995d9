/* The wooden edge that gives a board of any outline its thickness. */
#pragma once

#include "model/board.h"
#include "render/models.h"

#define QP_BOARD_THICKNESS 0.36F

/* Adds the rim along each side of a cell that has no neighbour, and its shadow on the table. */
void qp_rim_add(QpModelSink sink, const QpBoard *board, QpCell cell);
