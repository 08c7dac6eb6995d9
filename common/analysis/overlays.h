/* What the rules make of a level's first position, for showing on the board while it is edited. */
#pragma once

#include "model/level.h"

typedef enum {
    QP_OVERLAY_NONE,
    QP_OVERLAY_REACH,      /* of the piece on a cell */
    QP_OVERLAY_THREAT,     /* all that a side can move to or attack in one turn */
    QP_OVERLAY_DEAD_CELLS, /* the cells from which a pushed piece can reach no goal */
} QpOverlayKind;

typedef struct {
    QpOverlayKind kind;
    QpCell cell;
    GQuark side;
} QpOverlayQuery;

bool qp_overlay_is_offered(const QpLevel *level, QpOverlayKind kind);

/*
 * Appends QpCell to both arrays. The level may be unfinished; it returns false only for one whose
 * definitions or ground have errors. It takes time in proportion to the board.
 */
bool qp_overlay_compute(const QpLevel *level, QpOverlayQuery query, GArray *moves, GArray *dangers);
