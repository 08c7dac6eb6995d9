#include "games/tactics/look.h"

const QpPieceLook qp_unit_look = {
    .build = qp_figure_build_card,
    .icon = {{QP_ICON_CARD}},
};
