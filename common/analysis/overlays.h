/* What the rules make of a level's first position, for showing on the board while it is edited. */
#pragma once

#include "model/level.h"

typedef enum {
    QP_INSIGHT_NONE,
    QP_INSIGHT_REACH,  /* of the piece on a cell */
    QP_INSIGHT_THREAT, /* all that a side can move to or attack in one turn */
    QP_INSIGHT_DEAD,   /* the cells from which a crate can reach no goal */
    QP_N_INSIGHTS,
} QpInsightKind;

typedef struct {
    QpInsightKind kind;
    QpCell cell;
    GQuark side;
} QpQuestion;

bool qp_insight_is_offered(const QpLevel *level, QpInsightKind kind);

/*
 * Appends QpCell to both arrays. The level may be unfinished; it returns false only for one whose
 * definitions or ground have errors. It takes time in proportion to the board.
 */
bool qp_insight_find(const QpLevel *level, QpQuestion question, GArray *moves, GArray *dangers);
