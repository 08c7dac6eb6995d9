#include "games/tactics/pieces.h"

#include "base/i18n.h"
#include "games/tactics/look.h"

const QpPieceType qp_unit_piece = {
    .record = &qp_unit_type,
    .look = &qp_unit_look,
    .name = N_("Unknown card"),
    .has_stats = true,
};
