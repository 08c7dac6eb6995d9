#include "model/elements.h"

#include "base/i18n.h"
#include "model/clip-names.h"
#include "model/fields.h"
#include "model/figure-parts.h"
#include "model/heights.h"
#include "model/held-item.h"
#include "model/level-event.h"
#include "model/theme.h"

#include <string.h>

const char *const qp_pattern_keywords[] = {"plain", "grass",  "dirt",  "snow", "sand",
                                           "floor", "planks", "water", "rock", "wall",
                                           "trees", "spikes", NULL};
const char *const qp_frame_keywords[] = {"copper", "silver", "gold", NULL};
const char *const qp_emblem_keywords[] = {"sword", "spear",  "bow",   "shield", "crown", "star",
                                          "axe",   "dagger", "staff", "cross",  "flame", "wing",
                                          "eye",   "drop",   "bolt",  "banner", NULL};
const char *const qp_stance_keywords[] = {"advance", "hold", "wait", "guard", "go", NULL};
const char *const qp_strength_keywords[] = {"easy", "normal", "hard", NULL};

static const QpQuota terrain_quota = {QP_MAX_TERRAINS,
                                      N_("the level has more than the limit of {} terrains")};
static const QpQuota row_quota = {QP_MAX_BOARD_SIDE,
                                  N_("the board has more than the limit of {} rows")};
const QpQuota qp_piece_quota = {QP_MAX_PIECES,
                                N_("the level has more than the limit of {} pieces")};

static const QpField level_fields[] = {
    {FIELD(QpLevelAttributes, format, INTEGER), .required = true,
     .default_value = QP_FORMAT_VERSION, .min = 1, .max = QP_FORMAT_VERSION},
    {FIELD(QpLevelAttributes, rules, TEXT), .required = true},
    {FIELD(QpLevelAttributes, title, TEXT)},
    {FIELD(QpLevelAttributes, author, TEXT)},
    {FIELD(QpLevelAttributes, seed, SEED), NEEDS(CHANCE)},
    {NUMBER(QpLevelAttributes, rounds, 0, 0), NEEDS(ROUND_LIMIT)},
    {FIELD(QpLevelAttributes, timeout, KEYWORD), .keywords = KEYWORDS("loss", "draw"),
     NEEDS(ROUND_LIMIT)},
    {FIELD(QpLevelAttributes, cross, KEYWORD), .keywords = KEYWORDS("allies", "all", "none"),
     NEEDS(UNITS)},
    {FIELD(QpLevelAttributes, counters, KEYWORD),
     .keywords = KEYWORDS("in-range", "always", "never"), NEEDS(UNITS)},
    {FIELD_AS("friendly-fire", QpLevelAttributes, friendly_fire, FLAG), NEEDS(UNITS)},
    {FIELD_AS("line-bonus", QpLevelAttributes, line_bonus, INTEGER), .default_value = 10,
     .max = QP_MAX_STAT, NEEDS(LINE_SCORING)},
    {FIELD_AS("flip-bonus", QpLevelAttributes, flip_bonus, INTEGER), .max = QP_MAX_STAT,
     NEEDS(FLIPPING)},
    {NUMBER(QpLevelAttributes, par, 0, 0)},
    {FIELD_AS("min-win-rate", QpLevelAttributes, min_win_rate, INTEGER), .max = 100, NEEDS(CHANCE)},
    {FIELD_AS("max-win-rate", QpLevelAttributes, max_win_rate, INTEGER), .default_value = 100,
     .max = 100, NEEDS(CHANCE)},
    {FIELD(QpLevelAttributes, notes, TEXT)},
    {NULL},
};

#define LIBRARY_PARTS \
    &qp_include_type, &qp_terrain_type, &qp_skill_type, &qp_card_type, &qp_shape_type, &qp_deck_type

const QpRecordType qp_level_type = {
    "level", sizeof(QpLevelAttributes), level_fields,
    CHILDREN(LIBRARY_PARTS, &qp_board_attributes_type, &qp_side_type, &qp_unit_type, &qp_goal_type,
             &qp_zone_type, &qp_objective_type, &qp_level_event_type, &qp_award_type,
             &qp_solution_type, &qp_theme_type)};

static const QpField library_fields[] = {
    {FIELD(QpLevelAttributes, format, INTEGER), .required = true,
     .default_value = QP_FORMAT_VERSION, .min = 1, .max = QP_FORMAT_VERSION},
    {FIELD(QpLevelAttributes, title, TEXT)},
    {NULL},
};
const QpRecordType qp_library_type = {"library", sizeof(QpLevelAttributes), library_fields,
                                      CHILDREN(LIBRARY_PARTS)};

static const QpField include_fields[] = {
    {FIELD(QpInclude, href, PATH), .required = true},
    {NULL},
};
const QpRecordType qp_include_type = {"include", sizeof(QpInclude), include_fields};

static const QpField knows_fields[] = {
    {REFERENCE(QpSkillRef, skill, skill), .required = true},
    {FIELD(QpSkillRef, loaded, FLAG), .default_value = true},
    {NULL},
};
const QpRecordType qp_knows_type = {"knows", sizeof(QpSkillRef), knows_fields, NEEDS(CARDS)};

static const QpField status_fields[] = {
    {REFERENCE(QpSkillRef, skill, skill), .required = true},
    {NUMBER(QpSkillRef, turns, 1, 1)},
    {NULL},
};
const QpRecordType qp_status_type = {"status", sizeof(QpSkillRef), status_fields};

static const QpField terrain_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {FIELD(QpTerrain, cost, INTEGER), .default_value = 1, .min = 1, .max = QP_MAX_STEP_COST,
     NEEDS(TERRAIN_STATS)},
    {FIELD(QpTerrain, passable, FLAG), .default_value = true},
    {FIELD_AS("blocks-sight", QpTerrain, blocks_sight, FLAG), NEEDS(TERRAIN_STATS)},
    {NUMBER(QpTerrain, defence, -QP_MAX_STAT, 0), NEEDS(TERRAIN_STATS)},
    {FIELD(QpTerrain, pattern, KEYWORD), .default_value = QP_UNSET,
     .keywords = qp_pattern_keywords},
    {FIELD(QpTerrain, colour, COLOUR), .default_value = QP_UNSET},
    {FIELD(QpTerrain, art, PATH), .asset = QP_ASSET_IMAGE},
    {FIELD(QpTerrain, model, PATH), .asset = QP_ASSET_MODEL},
    {SAVED_AS},
    {NULL},
};
const QpRecordType qp_terrain_type = {"terrain", sizeof(QpTerrain), terrain_fields,
                                      CHILDREN(&qp_knows_type), .quota = &terrain_quota};

static const QpField card_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {NUMBER(QpCard, hp, 1, 1), NEEDS(UNITS)},
    {NUMBER(QpCard, mp, 0, 0)},
    {NUMBER(QpCard, attack, 0, 0)},
    {NUMBER(QpCard, speed, 0, 0), NEEDS(UNITS)},
    {FIELD(QpCard, jump, INTEGER), .default_value = 1, .max = QP_MAX_HEIGHT, NEEDS(UNITS)},
    {NUMBER(QpCard, range, 0, 1), NEEDS(UNITS)},
    {FIELD_AS("min-range", QpCard, min_range, INTEGER), .max = QP_MAX_STAT, NEEDS(UNITS)},
    {NUMBER(QpCard, combo, 0, 0), NEEDS(FLIPPING)},
    {NUMBER(QpCard, cost, 0, 0), NEEDS(ENERGY)},
    {FIELD(QpCard, emblem, KEYWORD), .default_value = QP_UNSET, .keywords = qp_emblem_keywords},
    {FIELD(QpCard, frame, KEYWORD), .default_value = QP_UNSET, .keywords = qp_frame_keywords},
    {FIELD(QpCard, art, PATH), .asset = QP_ASSET_IMAGE},
    {FIELD(QpCard, model, PATH), .asset = QP_ASSET_MODEL},
    {FIELD(QpCard, tags, TEXT)},
    {REFERENCE(QpCard, casts, skill)},
    {SAVED_AS},
    {NULL},
};
const QpRecordType qp_card_type = {
    "card", sizeof(QpCard), card_fields,
    CHILDREN(&qp_knows_type, &qp_figure_parts_type, &qp_clip_names_type, &qp_held_item_type),
    NEEDS(CARDS)};

static const QpField shape_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {FIELD(QpShape, cells, CELLS), .required = true},
    {FIELD(QpShape, colour, COLOUR), .default_value = QP_UNSET},
    {SAVED_AS},
    {NULL},
};
const QpRecordType qp_shape_type = {"shape", sizeof(QpShape), shape_fields, NEEDS(SHAPES)};

static const QpField deck_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {FIELD(QpDeck, order, KEYWORD), .keywords = KEYWORDS("shuffled", "listed", "random")},
    {FIELD(QpDeck, reshuffle, FLAG)},
    {SAVED_AS},
    {NULL},
};
const QpRecordType qp_deck_type = {"deck", sizeof(QpDeck), deck_fields, CHILDREN(&qp_entry_type),
                                   NEEDS(DECKS)};

static const QpField entry_fields[] = {
    {REFERENCE(QpDeckEntry, ref, card), .or_to = &qp_shape_type, .required = true},
    {FIELD(QpDeckEntry, count, INTEGER), .default_value = 1, .min = 1, .max = QP_MAX_DECK},
    {NULL},
};
const QpRecordType qp_entry_type = {"entry", sizeof(QpDeckEntry), entry_fields};

static const QpField board_fields[] = {
    {FIELD(QpBoardAttributes, grid, KEYWORD), .keywords = KEYWORDS("square", "hex")},
    {NULL},
};
const QpRecordType qp_board_attributes_type = {
    "board", sizeof(QpBoardAttributes), board_fields,
    CHILDREN(&qp_legend_type, &qp_row_type, &qp_heights_type)};

static const QpField legend_fields[] = {
    {FIELD(QpLegend, symbol, SYMBOL), .required = true},
    {REFERENCE(QpLegend, terrain, terrain), .required = true},
    {NULL},
};
const QpRecordType qp_legend_type = {"legend", sizeof(QpLegend), legend_fields};

static const QpField row_fields[] = {{NULL}};
const QpRecordType qp_row_type = {"row", sizeof(QpRecord), row_fields, .quota = &row_quota,
                                  .content = QP_CONTENT_INLINE};

static const QpField side_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {FIELD(QpSide, control, KEYWORD), .keywords = KEYWORDS("human", "computer"), NEEDS(OPPONENTS)},
    {FIELD(QpSide, colour, COLOUR), .default_value = QP_UNSET, NEEDS(OPPONENTS)},
    {NUMBER(QpSide, hp, 0, 0), NEEDS(SIDE_HP)},
    {REFERENCE(QpSide, deck, deck)},
    {FIELD(QpSide, hand, INTEGER), .default_value = 3, .max = QP_MAX_DECK},
    {NUMBER(QpSide, energy, 0, 3), NEEDS(ENERGY)},
    {REFERENCE(QpSide, deploy, zone), NEEDS(ENERGY)},
    {FIELD(QpSide, team, WORD), NEEDS(TEAMS)},
    {FIELD(QpSide, choose, INTEGER), .max = QP_MAX_DECK, NEEDS(CARDS)},
    {NULL},
};
const QpRecordType qp_side_type = {"side", sizeof(QpSide), side_fields, NEEDS(SIDES)};

static const QpField unit_fields[] = {
    {FIELD(QpPlaced, at, CELL), .required = true},
    {REFERENCE(QpUnit, card, card), .required = true},
    {REFERENCE(QpUnit, side, side), .required = true},
    {FIELD(QpUnit, id, ID)},
    {NUMBER(QpUnit, hp, 1, 1)},
    {NUMBER(QpUnit, mp, 0, 0)},
    {NUMBER(QpUnit, attack, 0, 0)},
    {NUMBER(QpUnit, speed, 0, 0)},
    {NUMBER(QpUnit, range, 0, 1)},
    {FIELD(QpUnit, stance, KEYWORD), .keywords = qp_stance_keywords},
    {REFERENCE(QpUnit, post, zone)},
    {NULL},
};
const QpRecordType qp_unit_type = {"unit", sizeof(QpUnit), unit_fields,
                                   CHILDREN(&qp_knows_type, &qp_status_type),
                                   .quota = &qp_piece_quota};

const QpField qp_placed_fields[] = {
    {FIELD(QpPlaced, at, CELL), .required = true},
    {NULL},
};
const QpRecordType qp_goal_type = {"goal", sizeof(QpPlaced), qp_placed_fields,
                                   .quota = &qp_piece_quota};

static const QpField zone_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {FIELD(QpZone, cells, CELLS), .required = true},
    {FIELD(QpZone, hidden, FLAG)},
    {NULL},
};
const QpRecordType qp_zone_type = {"zone", sizeof(QpZone), zone_fields};

static const char *const objective_keywords[] = {
    [QP_OBJECTIVE_ROUT] = "rout",         [QP_OBJECTIVE_DEFEAT] = "defeat",
    [QP_OBJECTIVE_REACH] = "reach",       [QP_OBJECTIVE_SURVIVE] = "survive",
    [QP_OBJECTIVE_FILL_GOALS] = "crates", /* a keyword of format 1 */
    [QP_OBJECTIVE_SCORE] = "score",       [QP_OBJECTIVE_LINES] = "lines",
    [QP_OBJECTIVE_CLEAR] = "clear",       [QP_OBJECTIVE_PROTECT] = "protect",
    [QP_OBJECTIVE_WITHIN] = "within",     [QP_OBJECTIVE_ALL] = "all",
    [QP_OBJECTIVE_ANY] = "any",           NULL,
};

static const QpFeatures objective_needs[G_N_ELEMENTS(objective_keywords)] = {
    [QP_OBJECTIVE_ROUT] = QP_FEATURE_UNITS,
    [QP_OBJECTIVE_DEFEAT] = QP_FEATURE_UNITS,
    [QP_OBJECTIVE_REACH] = QP_FEATURE_UNITS,
    [QP_OBJECTIVE_SURVIVE] = QP_FEATURE_ROUND_LIMIT,
    [QP_OBJECTIVE_FILL_GOALS] = QP_FEATURE_GOALS | QP_FEATURE_OBJECTIVES,
    [QP_OBJECTIVE_SCORE] = QP_FEATURE_LINE_SCORING,
    [QP_OBJECTIVE_LINES] = QP_FEATURE_LINE_SCORING,
    [QP_OBJECTIVE_CLEAR] = QP_FEATURE_LINE_SCORING,
    [QP_OBJECTIVE_PROTECT] = QP_FEATURE_UNITS,
    [QP_OBJECTIVE_WITHIN] = QP_FEATURE_ROUND_LIMIT,
    [QP_OBJECTIVE_ALL] = QP_FEATURE_OBJECTIVE_ROLES,
    [QP_OBJECTIVE_ANY] = QP_FEATURE_OBJECTIVE_ROLES,
};

static const QpField objective_fields[] = {
    {FIELD(QpObjective, type, KEYWORD), .required = true, .keywords = objective_keywords,
     .keyword_needs = objective_needs},
    {REFERENCE(QpObjective, side, side), NEEDS(TEAMS)},
    {REFERENCE(QpObjective, unit, unit)},
    {REFERENCE(QpObjective, zone, zone)},
    {NUMBER(QpObjective, amount, 0, 0)},
    {FIELD(QpObjective, role, KEYWORD), .keywords = KEYWORDS("win", "lose", "bonus"),
     NEEDS(OBJECTIVE_ROLES)},
    {FIELD(QpObjective, once, FLAG), NEEDS(OBJECTIVE_ROLES)},
    {FIELD(QpObjective, active, FLAG), .default_value = true, NEEDS(OBJECTIVE_ROLES)},
    {FIELD(QpNamed, id, ID), NEEDS(OBJECTIVE_ROLES)},
    {FIELD(QpNamed, name, TEXT), NEEDS(OBJECTIVE_ROLES)},
    {NULL},
};
const QpRecordType qp_objective_type = {"objective", sizeof(QpObjective), objective_fields,
                                        CHILDREN(&qp_part_type), NEEDS(OBJECTIVES)};

static const QpField part_fields[] = {
    {FIELD(QpObjective, type, KEYWORD), .required = true, .keywords = objective_keywords,
     .keyword_needs = objective_needs},
    {REFERENCE(QpObjective, unit, unit)},
    {REFERENCE(QpObjective, zone, zone)},
    {NUMBER(QpObjective, amount, 0, 0)},
    {FIELD(QpObjective, once, FLAG)},
    {FIELD(QpNamed, name, TEXT)},
    {NULL},
};
const QpRecordType qp_part_type = {"part", sizeof(QpObjective), part_fields,
                                   CHILDREN(&qp_part_type), NEEDS(OBJECTIVE_ROLES)};

static const QpField award_fields[] = {
    {REFERENCE(QpAward, card, card), .required = true},
    {FIELD(QpAward, count, INTEGER), .default_value = 1, .min = 1, .max = QP_MAX_DECK},
    {REFERENCE(QpAward, objective, objective), NEEDS(OBJECTIVE_ROLES)},
    {NULL},
};
const QpRecordType qp_award_type = {"award", sizeof(QpAward), award_fields, NEEDS(CARDS)};

static const QpField solution_fields[] = {
    {FIELD(QpSolution, seed, SEED)},
    {FIELD(QpSolution, against, KEYWORD), .default_value = QP_UNSET,
     .keywords = qp_strength_keywords},
    {NULL},
};
const QpRecordType qp_solution_type = {"solution", sizeof(QpSolution), solution_fields,
                                       .content = QP_CONTENT_LINES};

static const QpQuota campaign_entry_quota = {QP_MAX_LEVELS,
                                             N_("the game has more than the limit of {} levels")};

static const QpField campaign_fields[] = {
    {FIELD(QpCampaign, format, INTEGER), .required = true, .default_value = QP_FORMAT_VERSION,
     .min = 1, .max = QP_FORMAT_VERSION},
    {FIELD(QpCampaign, id, ID), .required = true},
    {FIELD_AS("former-ids", QpCampaign, former_ids, TEXT)},
    {FIELD(QpCampaign, title, TEXT)},
    {FIELD(QpCampaign, author, TEXT)},
    {FIELD(QpCampaign, cover, PATH), .asset = QP_ASSET_IMAGE},
    {FIELD(QpCampaign, undo, KEYWORD), .keywords = KEYWORDS("free", "turn", "none")},
    {FIELD(QpCampaign, hints, FLAG), .default_value = true},
    {FIELD(QpCampaign, solutions, KEYWORD),
     .keywords = KEYWORDS("always", "after-winning", "never")},
    {FIELD_AS("in-order", QpCampaign, in_order, FLAG)},
    {FIELD(QpCampaign, ending, PROSE)},
    {FIELD(QpCampaign, credits, PROSE)},
    {FIELD(QpCampaign, notes, TEXT)},
    {NULL},
};
const QpRecordType qp_campaign_type = {"game", sizeof(QpCampaign), campaign_fields,
                                       CHILDREN(&qp_campaign_entry_type, &qp_theme_type)};

static const QpField campaign_entry_fields[] = {
    {FIELD(QpCampaignEntry, id, ID), .required = true},
    {FIELD(QpCampaignEntry, href, PATH), .required = true},
    {FIELD(QpCampaignEntry, briefing, PROSE)},
    {NULL},
};
const QpRecordType qp_campaign_entry_type = {"level", sizeof(QpCampaignEntry),
                                             campaign_entry_fields, .quota = &campaign_entry_quota};

guint qp_campaign_n_entries(const QpCampaign *campaign)
{
    return qp_record_n_children(&campaign->record) - (qp_theme_in(campaign) != NULL);
}

static void set_reference(QpRecord *record, const QpRecordType *target, const char *id)
{
    const QpField *field = qp_record_type_find_reference(record->type, target);
    if (field != NULL)
        qp_record_set_string(G_STRUCT_MEMBER_P(record, field->offset), id);
}

QpRecord *qp_placed_new(const QpRecordType *type, const char *side, const char *card)
{
    QpRecord *record = qp_record_new(type);

    set_reference(record, &qp_side_type, side);
    set_reference(record, &qp_card_type, card);
    return record;
}

QpRecord *qp_record_copy_to(const QpRecord *placed, QpCell cell)
{
    QpRecord *copy = qp_record_copy(placed);
    ((QpPlaced *)copy)->at = cell;
    return copy;
}

const char *qp_record_art(const QpRecord *record)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (qp_field_is_art(field))
            return qp_record_string(record, field);
    }
    return NULL;
}

bool qp_model_name_is_file(const char *model)
{
    return model != NULL && strpbrk(model, "./\\") != NULL;
}

QpCard qp_unit_card(const QpUnit *unit, const QpCard *card)
{
    QpCard own = *card;
    for (const QpField *field = unit_fields; field->name != NULL; field++) {
        if (field->kind == QP_FIELD_INTEGER && qp_record_has(&unit->placed.record, field)) {
            gsize offset = qp_record_type_find_field(&qp_card_type, field->name)->offset;
            G_STRUCT_MEMBER(int, &own, offset) =
                *(const int *)qp_record_value(&unit->placed.record, field);
        }
    }
    return own;
}
