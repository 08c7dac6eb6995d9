#include "games/reversi/pieces.h"

#include "base/i18n.h"
#include "games/reversi/look.h"
#include "model/fields.h"

static const QpField disc_fields[] = {
    {FIELD(QpPlaced, at, CELL), .required = true},
    {REFERENCE(QpDisc, side, side), .required = true},
    {NULL},
};
const QpRecordType qp_disc_type = {"disc", sizeof(QpDisc), disc_fields, .quota = &qp_piece_quota};

const QpPieceType qp_disc_piece = {
    .record = &qp_disc_type,
    .look = &qp_disc_look,
    .name = N_("Disc"),
    .description = N_("A starting disc, which has no card"),
    .has_stats = true,
    .shares_side_hp = true,
};
