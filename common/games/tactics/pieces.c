#include "games/tactics/pieces.h"

#include "base/i18n.h"

const QpPieceType qp_unit_piece = {
    .record = &qp_unit_type,
    .name = N_("Unknown card"),
    .has_stats = true,
};
