#include "model/skill.h"

#include "model/clause-fields.h"

const char *const qp_stat_keywords[] = {
    "hp",    "max-hp", "mp",       "max-mp",      "attack",       "speed",
    "range", "flight", "strikes",  "initiative",  "taunt",        "stun",
    "combo", "damage", "distance", "allies-near", "enemies-near", NULL};
const char *const qp_whose_keywords[] = {"self", "other", "target", NULL};
static const char *const targets[] = {"self", "other", "area", NULL};

const QpRecordType *const qp_conditions[] = {CONDITION_TYPES, NULL};

#define TARGET                                                                                 \
    {                                                                                          \
        FIELD(QpClause, target, KEYWORD), .default_value = QP_TARGET_AREA, .keywords = targets \
    }
#define CLAUSE(element, kind, nested, ...) CLAUSE_OF(QpClause, element, kind, nested, __VA_ARGS__)
#define EFFECT(element, kind, ...) \
    CLAUSE(element, QP_EFFECT_##kind, qp_conditions, __VA_ARGS__, {NULL})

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
static const QpRecordType move_type =
    EFFECT("move", MOVE, {CHOICE("way", "push", "pull", "teleport")}, AMOUNT(1), TARGET);
static const QpRecordType summon_type =
    EFFECT("summon", SUMMON, {REFERENCE(QpClause, card, card), .required = true});
static const QpRecordType draw_type = EFFECT("draw", DRAW, AMOUNT(1));
static const QpRecordType convert_type =
    EFFECT("convert", CONVERT, {CHOICE("to", "self", "owner")}, TARGET);
static const QpRecordType refresh_type = EFFECT("refresh", REFRESH, REFRESHED, TARGET);

static const QpField skill_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {FIELD(QpSkill, on, KEYWORD),
     .keywords =
         KEYWORDS("use", "always", "turn-start", "turn-end", "placed", "entered", "before-acting",
                  "after-acting", "targeted", "dealing-damage", "taking-damage", "dealt-damage",
                  "took-damage", "kill", "death", "expiry", "flipped", "combo")},
    {NUMBER(QpSkill, mp, 0, 0)},
    {NUMBER(QpSkill, reload, 0, 0)},
    {NUMBER(QpSkill, times, 0, 0)},
    {NUMBER(QpSkill, range, 0, 0)},
    {FIELD_AS("min-range", QpSkill, min_range, INTEGER), .max = QP_MAX_STAT},
    {NUMBER(QpSkill, area, 0, 0)},
    {FIELD(QpSkill, affects, KEYWORD), .keywords = KEYWORDS("all", "enemies", "allies")},
    {FIELD(QpSkill, aim, KEYWORD), .keywords = KEYWORDS("cell", "unit", "free")},
    {FIELD(QpSkill, around, KEYWORD), .keywords = KEYWORDS("self", "other")},
    {FIELD(QpSkill, hollow, FLAG)},
    {FIELD(QpSkill, quick, FLAG)},
    {FIELD_AS("ignores-sight", QpSkill, ignores_sight, FLAG)},
    {FIELD(QpSkill, tags, TEXT)},
    {SAVED_AS},
    {NULL},
};
const QpRecordType qp_skill_type = {
    "skill", sizeof(QpSkill), skill_fields,
    CHILDREN(CONDITION_TYPES, &damage_type, &heal_type, &modify_type, &grant_type, &remove_type,
             &move_type, &summon_type, &draw_type, &convert_type, &refresh_type)};

GStrv qp_split_tags(const char *tags)
{
    return g_strsplit_set(tags != NULL ? tags : "", " \t\n,", -1);
}
