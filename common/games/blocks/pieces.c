#include "games/blocks/pieces.h"

#include "base/i18n.h"
#include "games/blocks/look.h"
#include "model/fields.h"

static const QpField block_fields[] = {
    {FIELD(QpPlaced, at, CELL), .required = true},
    {FIELD(QpBlock, colour, COLOUR), .default_value = QP_UNSET},
    {NULL},
};
const QpRecordType qp_block_type = {"block", sizeof(QpBlock), block_fields,
                                    .quota = &qp_piece_quota};

const QpPieceType qp_block_piece = {
    .record = &qp_block_type,
    .look = &qp_block_look,
    .name = N_("Block"),
    .description = N_("Fills its cell until its line clears"),
    .symbol = 'B',
};
