#include "document/kit.h"

#include "model/edits.h"
#include "model/index.h"

static void list_tactics_models(const QpLevel *level, const char *side, GPtrArray *models)
{
    g_autoptr(QpIndex) index = qp_index_new(level);

    g_ptr_array_add(models, qp_record_new(&qp_crate_type));
    g_ptr_array_add(models, qp_record_new(&qp_goal_type));
    for (int i = 0; side != NULL && i < qp_index_count(index, &qp_card_type); i++) {
        const QpCard *card = (const QpCard *)qp_index_get(index, &qp_card_type, i);
        if (card->casts == NULL)
            g_ptr_array_add(models, qp_unit_model(card->named.id, side));
    }
}

static void list_crates_models(const QpLevel *level, const char *side, GPtrArray *models)
{
    g_ptr_array_add(models, qp_record_new(&qp_crate_type));
    g_ptr_array_add(models, qp_record_new(&qp_goal_type));
    g_ptr_array_add(models, qp_record_new(&qp_pusher_type));
}

static void list_blocks_models(const QpLevel *level, const char *side, GPtrArray *models)
{
    g_ptr_array_add(models, qp_record_new(&qp_block_type));
}

static void list_reversi_models(const QpLevel *level, const char *side, GPtrArray *models)
{
    if (side != NULL)
        g_ptr_array_add(models, qp_disc_model(side));
}

static const QpPreset tactics_presets[] = {
    {&qp_card_type, "hp", "4"},       {&qp_card_type, "mp", "3"},
    {&qp_card_type, "attack", "2"},   {&qp_card_type, "speed", "8"},
    {&qp_card_type, "cost", "2"},     {&qp_skill_type, "range", "2"},
    {&qp_shape_type, "cells", "0,0"}, {NULL},
};
static const QpPreset blocks_presets[] = {
    {&qp_shape_type, "cells", "0,0"},
    {&qp_objective_type, "type", "score"},
    {&qp_objective_type, "amount", "1000"},
    {NULL},
};
static const QpPreset reversi_presets[] = {
    {&qp_card_type, "attack", "10"},
    {&qp_card_type, "combo", "5"},
    {&qp_skill_type, "on", "placed"},
    {NULL},
};

static const QpKit kits[] = {
    {"tactics", "tactics-trial", tactics_presets, list_tactics_models},
    {"crates", .presets = (const QpPreset[]){{NULL}}, list_crates_models, .is_walled_in = true},
    {"blocks", .presets = blocks_presets, list_blocks_models},
    {"reversi", "reversi-trial", reversi_presets, list_reversi_models, .casts_active_skills = true},
};

const QpKit *qp_kit_for(const QpLevel *level)
{
    const char *rules = qp_level_rules_id(level);
    for (gsize i = 0; i < G_N_ELEMENTS(kits); i++) {
        if (rules == NULL || g_str_equal(kits[i].rules, rules))
            return &kits[i];
    }
    g_error("The ruleset %s has no kit", rules);
}
