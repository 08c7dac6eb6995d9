#include "rules/piece.h"

QpPiece qp_piece_from_record(const QpRecord *record, const QpIndex *index)
{
    const QpUnit *unit = qp_as_unit(record);
    if (unit == NULL)
        return (QpPiece){record->type == &qp_goal_type ? QP_PIECE_GOAL : QP_PIECE_CRATE,
                         ((const QpPlaced *)record)->at, -1, -1};

    return (QpPiece){QP_PIECE_UNIT, unit->placed.at,
                     qp_index_find(index, &qp_side_type, unit->side),
                     qp_index_find(index, &qp_card_type, unit->card)};
}
