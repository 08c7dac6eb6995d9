#include "rules/piece.h"

#include "model/game-type.h"

static int find_referenced(const QpRecord *record, const QpRecordType *type, const QpIndex *index)
{
    return qp_index_find(index, type, qp_record_reference(record, type));
}

QpPiece qp_piece_from_record(const QpRecord *record, const QpIndex *index)
{
    return (QpPiece){qp_piece_type_of(record->type), ((const QpPlaced *)record)->at,
                     find_referenced(record, &qp_side_type, index),
                     find_referenced(record, &qp_card_type, index)};
}
