#include "games/blocks/editing.h"

#include "base/i18n.h"
#include "games/blocks/pieces.h"

static void nearly_fill_a_row(QpLevel *level)
{
    for (int x = 0; x < qp_level_grid(level).width - 2; x++)
        qp_template_place(level, &qp_block_type, NULL, NULL, (QpCell){x, qp_level_middle(level).y});
}

static const QpTemplate templates[] = {
    {N_("Blocks, the hexagon"),
     "/org/qipan/blocks/hex-blocks.level.xml",
     {QP_GRID_HEX, 9, 9},
     qp_template_cut_hexagon},
    {N_("Blocks, 10×10"),
     "/org/qipan/blocks/square-blocks.level.xml",
     {QP_GRID_SQUARE, 10, 10},
     qp_template_cut_hexagon},
    {N_("Blocks, a puzzle"),
     "/org/qipan/blocks/blocks-puzzle.level.xml",
     {QP_GRID_SQUARE, 6, 6},
     nearly_fill_a_row},
    {NULL},
};

static const QpPreset presets[] = {
    {&qp_shape_type, "cells", "0,0"},
    {&qp_objective_type, "type", "score"},
    {&qp_objective_type, "amount", "1000"},
    {NULL},
};

const QpGameEditing qp_blocks_editing = {
    .templates = templates,
    .presets = presets,
};
