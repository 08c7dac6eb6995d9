/* Computes the overlays that the editor draws on the board, from a level's first position. */
#pragma once

#include "model/level.h"

typedef enum {
    QP_OVERLAY_NONE,
    QP_OVERLAY_REACH,      /* where the piece on a cell can move and attack */
    QP_OVERLAY_THREAT,     /* every cell that a side can move to or attack in one turn */
    QP_OVERLAY_DEAD_CELLS, /* the cells from which a pushed piece can reach no goal */
} QpOverlayKind;

typedef struct {
    QpOverlayKind kind;
    QpCell cell;
    GQuark side;
} QpOverlayQuery;

bool qp_overlay_is_offered(const QpLevel *level, QpOverlayKind kind);

/*
 * Appends QpCell to both arrays, in time proportional to the board's area. The level may be
 * unfinished. Returns false only if its definitions or its terrain have errors.
 */
bool qp_overlay_compute(const QpLevel *level, QpOverlayQuery query, GArray *moves, GArray *dangers);
