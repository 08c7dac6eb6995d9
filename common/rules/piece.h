/* What every game can say about a thing on its board. */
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

/* How a piece is doing, for display. */
typedef struct {
    int hp, max_hp; /* both 0 for what cannot be hurt */
    bool spent;
    int statuses;
    int facing;             /* a direction */
    bool is_on_goal;        /* on a goal */
    const QpRecord *source; /* the shape or preset block that gives a block its colour */
} QpPieceInfo;

/* The piece that a record of a level stands for. Dangling references become -1. */
QpPiece qp_piece_from_record(const QpRecord *record, const QpIndex *index);
