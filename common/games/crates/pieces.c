#include "games/crates/pieces.h"

#include "base/i18n.h"
#include "games/crates/look.h"

const QpRecordType qp_crate_type = {"crate", sizeof(QpPlaced), qp_placed_fields,
                                    .quota = &qp_piece_quota};
const QpRecordType qp_pusher_type = {"pusher", sizeof(QpPlaced), qp_placed_fields,
                                     .quota = &qp_piece_quota};

const QpPieceType qp_crate_piece = {
    .record = &qp_crate_type,
    .look = &qp_crate_look,
    .name = N_("Crate"),
    .description = N_("Blocks the way until it is pushed"),
    .symbol = '$',
    .symbol_key = N_("$ crate"),
    .fills_goals = true,
};

const QpPieceType qp_pusher_piece = {
    .record = &qp_pusher_type,
    .look = &qp_pusher_look,
    .name = N_("Pusher"),
    .description = N_("The player’s figure"),
    .symbol = '@',
    .is_avatar = true,
};

const QpPieceType qp_goal_piece = {
    .record = &qp_goal_type,
    .look = &qp_goal_look,
    .name = N_("Goal"),
    .description = N_("A place for a crate"),
};
