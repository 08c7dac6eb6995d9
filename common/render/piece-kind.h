/* Tells the pieces apart for drawing. */
#pragma once

#include "games/blocks/pieces.h"
#include "games/crates/pieces.h"
#include "games/reversi/pieces.h"
#include "games/tactics/pieces.h"

typedef enum {
    QP_PIECE_UNIT,
    QP_PIECE_CRATE,
    QP_PIECE_PUSHER,
    QP_PIECE_DISC,
    QP_PIECE_BLOCK,
    QP_PIECE_GOAL,
} QpPieceKind;

static inline QpPieceKind qp_piece_kind(const QpPieceType *type)
{
    const QpPieceType *types[] = {&qp_unit_piece, &qp_crate_piece, &qp_pusher_piece, &qp_disc_piece,
                                  &qp_block_piece};
    QpPieceKind kind = QP_PIECE_UNIT;

    while (kind < QP_PIECE_GOAL && types[kind] != type)
        kind++;
    return kind;
}
