#include "model/skill.h"

#include "model/clause-fields.h"

const char *const qp_stat_keywords[] = {
    "hp",    "max-hp", "mp",       "max-mp",      "attack",       "speed",
    "range", "flight", "strikes",  "initiative",  "taunt",        "stun",
    "combo", "damage", "distance", "allies-near", "enemies-near", NULL};
const QpFeatures qp_stat_needs[G_N_ELEMENTS(qp_stat_keywords)] = {
    [QP_STAT_SPEED] = QP_FEATURE_UNITS,      [QP_STAT_RANGE] = QP_FEATURE_UNITS,
    [QP_STAT_FLIGHT] = QP_FEATURE_UNITS,     [QP_STAT_STRIKES] = QP_FEATURE_UNITS,
    [QP_STAT_INITIATIVE] = QP_FEATURE_UNITS, [QP_STAT_TAUNT] = QP_FEATURE_UNITS,
    [QP_STAT_STUN] = QP_FEATURE_UNITS,       [QP_STAT_COMBO] = QP_FEATURE_FLIPPING,
};
const char *const qp_whose_keywords[] = {"self", "other", "target", NULL};
static const char *const targets[] = {"self", "other", "area", NULL};

const QpRecordType *const qp_conditions[] = {CONDITION_TYPES, NULL};

#define TARGET                                                                                 \
    {                                                                                          \
        FIELD(QpClause, target, KEYWORD), .default_value = QP_TARGET_AREA, .keywords = targets \
    }
#define CLAUSE(element, kind, nested, ...)                      \
    {                                                           \
        CLAUSE_OF(QpClause, element, kind, nested, __VA_ARGS__) \
    }
#define EFFECT_WITH(features, element, kind, ...)                                           \
    {                                                                                       \
        CLAUSE_OF(QpClause, element, QP_EFFECT_##kind, qp_conditions, __VA_ARGS__, {NULL}), \
            .needs = (features)                                                             \
    }
#define EFFECT(element, kind, ...) EFFECT_WITH(0, element, kind, __VA_ARGS__)

const QpRecordType qp_compare_type =
    CLAUSE("compare", QP_CONDITION_COMPARE, NULL, STAT,
           {CHOICE("is", "less", "at-most", "equal", "at-least", "more"), .required = true},
           AMOUNT(0), {NULL});
const QpRecordType qp_has_tag_type = CLAUSE(
    "has-tag", QP_CONDITION_HAS_TAG, NULL, {FIELD(QpClause, tag, WORD), .required = true},
    {FIELD(QpClause, whose, KEYWORD), .keywords = KEYWORDS("self", "other", "target", "cause")},
    {NULL});
const QpRecordType qp_chance_type =
    CLAUSE("chance", QP_CONDITION_CHANCE, NULL, {CHANCE("percent"), .required = true}, {NULL});
const QpRecordType qp_all_type = CLAUSE("all", QP_CONDITION_ALL, qp_conditions, {NULL});
const QpRecordType qp_any_type = CLAUSE("any", QP_CONDITION_ANY, qp_conditions, {NULL});
const QpRecordType qp_not_type = CLAUSE("not", QP_CONDITION_NOT, qp_conditions, {NULL});

static const QpRecordType damage_type = EFFECT("damage", DAMAGE, AMOUNT(0), TARGET);
static const QpRecordType heal_type = EFFECT("heal", HEAL, AMOUNT(0), TARGET);
static const QpRecordType modify_type = EFFECT("modify", MODIFY, STAT, AMOUNT(0), TARGET);
static const QpRecordType grant_type = EFFECT("grant", GRANT, GRANTED, TARGET);
static const QpRecordType remove_type = EFFECT("remove", REMOVE, REMOVED, TARGET);
static const QpRecordType move_type = EFFECT_WITH(
    QP_FEATURE_UNITS, "move", MOVE, {CHOICE("way", "push", "pull", "teleport")}, AMOUNT(1), TARGET);
static const QpRecordType summon_type = EFFECT_WITH(
    QP_FEATURE_UNITS, "summon", SUMMON, {REFERENCE(QpClause, card, card), .required = true});
static const QpRecordType draw_type = EFFECT("draw", DRAW, AMOUNT(1));
static const QpRecordType convert_type =
    EFFECT("convert", CONVERT, {CHOICE("to", "self", "owner")}, TARGET);
static const QpRecordType refresh_type = EFFECT("refresh", REFRESH, REFRESHED, TARGET);

static const QpFeatures trigger_needs[QP_ON_COMBO + 1] = {
    [QP_ON_ENTERED] = QP_FEATURE_UNITS,      [QP_ON_BEFORE_ACTING] = QP_FEATURE_UNITS,
    [QP_ON_AFTER_ACTING] = QP_FEATURE_UNITS, [QP_ON_TAKING_DAMAGE] = QP_FEATURE_UNITS,
    [QP_ON_TOOK_DAMAGE] = QP_FEATURE_UNITS,  [QP_ON_KILL] = QP_FEATURE_UNITS,
    [QP_ON_DEATH] = QP_FEATURE_UNITS,        [QP_ON_FLIPPED] = QP_FEATURE_FLIPPING,
    [QP_ON_COMBO] = QP_FEATURE_FLIPPING,
};

static const QpField skill_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {FIELD(QpSkill, on, KEYWORD),
     .keywords =
         KEYWORDS("use", "always", "turn-start", "turn-end", "placed", "entered", "before-acting",
                  "after-acting", "targeted", "dealing-damage", "taking-damage", "dealt-damage",
                  "took-damage", "kill", "death", "expiry", "flipped", "combo"),
     .keyword_needs = trigger_needs},
    {NUMBER(QpSkill, mp, 0, 0)},
    {NUMBER(QpSkill, reload, 0, 0)},
    {NUMBER(QpSkill, times, 0, 0)},
    {NUMBER(QpSkill, range, 0, 0), NEEDS(UNITS)},
    {FIELD_AS("min-range", QpSkill, min_range, INTEGER), .max = QP_MAX_STAT, NEEDS(UNITS)},
    {NUMBER(QpSkill, area, 0, 0)},
    {FIELD(QpSkill, affects, KEYWORD), .keywords = KEYWORDS("all", "enemies", "allies")},
    {FIELD(QpSkill, aim, KEYWORD), .keywords = KEYWORDS("cell", "unit", "free")},
    {FIELD(QpSkill, around, KEYWORD), .keywords = KEYWORDS("self", "other")},
    {FIELD(QpSkill, hollow, FLAG)},
    {FIELD(QpSkill, quick, FLAG), NEEDS(UNITS)},
    {FIELD_AS("ignores-sight", QpSkill, ignores_sight, FLAG), NEEDS(UNITS)},
    {FIELD(QpSkill, tags, TEXT)},
    {SAVED_AS},
    {NULL},
};
const QpRecordType qp_skill_type = {
    "skill", sizeof(QpSkill), skill_fields,
    CHILDREN(CONDITION_TYPES, &damage_type, &heal_type, &modify_type, &grant_type, &remove_type,
             &move_type, &summon_type, &draw_type, &convert_type, &refresh_type),
    NEEDS(CARDS)};

GStrv qp_split_tags(const char *tags)
{
    return g_strsplit_set(tags != NULL ? tags : "", " \t\n,", -1);
}
