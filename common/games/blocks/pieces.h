/* The piece of Blocks: one filled cell. */
#pragma once

#include "model/elements.h"
#include "model/piece-type.h"

typedef struct {
    QpPlaced placed;
    int colour;
} QpBlock;

QP_DECLARE_RECORD(QpBlock, block)

extern const QpPieceType qp_block_piece;
