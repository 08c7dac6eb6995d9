/* A piece: a thing on the board, as every game type describes it. */
#pragma once

#include "model/index.h"
#include "model/piece-type.h"

typedef struct {
    const QpPieceType *type;
    QpCell at; /* QP_NO_CELL once it has left the board */
    int side;  /* positions in the level's QpIndex, or -1 */
    int card;
} QpPiece;

enum {
    QP_DEFAULT_FACING = 1, /* toward the camera */
};

/* What is shown about a piece. */
typedef struct {
    int hp, max_hp; /* both 0 for what cannot be hurt */
    bool spent;
    int statuses;
    int facing;             /* a direction */
    bool is_on_goal;        /* only for a piece that fills goals */
    const QpRecord *source; /* the record that gives the piece its colour, or NULL */
} QpPieceInfo;

/*
 * Returns the piece that a record of a level places. A side or a card that is not defined becomes
 * -1.
 */
QpPiece qp_piece_from_record(const QpRecord *record, const QpIndex *index);
