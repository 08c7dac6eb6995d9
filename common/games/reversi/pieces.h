/* The piece of Reversi. */
#pragma once

#include "model/elements.h"
#include "model/piece-type.h"

typedef struct {
    QpPlaced placed;
    char *side;
} QpDisc;

QP_DECLARE_RECORD(QpDisc, disc)

extern const QpPieceType qp_disc_piece;
