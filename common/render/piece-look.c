#include "render/piece-look.h"

QpRgb qp_piece_colour(const QpIndex *index, const QpPiece *piece, const QpRecord *source)
{
    const QpPieceLook *look = piece->type->look;

    if (look->colour_of != NULL)
        return look->colour_of(source);
    return look->colour != 0 ? look->colour : qp_side_colour_in(index, piece->side);
}

QpRgb qp_record_shown_colour(const QpIndex *index, const QpRecord *record)
{
    if (qp_as_shape(record) != NULL)
        return qp_shape_colour(qp_as_shape(record));

    QpPiece piece = qp_piece_from_record(record, index);
    return qp_piece_colour(index, &piece, record);
}
