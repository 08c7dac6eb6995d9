#include "games/tactics/editing.h"

#include "base/i18n.h"

static void place_two_units(QpLevel *level)
{
    int y = qp_level_middle(level).y;

    qp_template_place(level, &qp_unit_type, "blue", "silver", (QpCell){0, y});
    qp_template_place(level, &qp_unit_type, "red", "copper",
                      (QpCell){qp_level_grid(level).width - 1, y});
}

static const QpTemplate templates[] = {
    {N_("Tactics"), "/org/qipan/tactics/tactics.level.xml", {QP_GRID_SQUARE, 12, 9}},
    {N_("Tactics, a skirmish"),
     "/org/qipan/tactics/tactics.level.xml",
     {QP_GRID_SQUARE, 12, 9},
     place_two_units},
    {NULL},
};

static const QpPreset presets[] = {
    {&qp_card_type, "hp", "4"},       {&qp_card_type, "mp", "3"},
    {&qp_card_type, "attack", "2"},   {&qp_card_type, "speed", "8"},
    {&qp_card_type, "cost", "2"},     {&qp_skill_type, "range", "2"},
    {&qp_shape_type, "cells", "0,0"}, {NULL},
};

const QpGameEditing qp_tactics_editing = {
    .templates = templates,
    .presets = presets,
    .sandbox_path = "/org/qipan/tactics/sandbox.level.xml",
};
