#include "rules/piece.h"

static const QpRecordType *const types[] = {
    [QP_PIECE_UNIT] = &qp_unit_type,     [QP_PIECE_CRATE] = &qp_crate_type,
    [QP_PIECE_PUSHER] = &qp_pusher_type, [QP_PIECE_DISC] = &qp_disc_type,
    [QP_PIECE_BLOCK] = &qp_block_type,   [QP_PIECE_GOAL] = &qp_goal_type,
};

QpPiece qp_piece_from_record(const QpRecord *record, const QpIndex *index)
{
    const QpUnit *unit = qp_as_unit(record);
    QpPiece piece = {QP_PIECE_UNIT, ((const QpPlaced *)record)->at,
                     qp_index_find(index, &qp_side_type, qp_piece_side_id(record)),
                     unit != NULL ? qp_index_find(index, &qp_card_type, unit->card) : -1};

    while (types[piece.kind] != record->type)
        piece.kind++;
    return piece;
}

const char *qp_piece_side_id(const QpRecord *record)
{
    if (qp_as_unit(record) != NULL)
        return qp_as_unit(record)->side;
    return qp_as_disc(record) != NULL ? qp_as_disc(record)->side : NULL;
}
