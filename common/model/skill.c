#include "model/skill.h"

#include "model/fields.h"

static const char *const stats[] = {
    "hp",    "max-hp", "mp",       "max-mp",      "attack",       "speed",
    "range", "flight", "strikes",  "initiative",  "taunt",        "stun",
    "combo", "damage", "distance", "allies-near", "enemies-near", NULL};
static const char *const units[] = {"self", "other", "target", NULL};
static const char *const targets[] = {"self", "other", "area", NULL};

static const QpRecordType compare_type, has_tag_type, chance_type, all_type, any_type, not_type;

#define CONDITION_TYPES &compare_type, &has_tag_type, &chance_type, &all_type, &any_type, &not_type
static const QpRecordType *const conditions[] = {CONDITION_TYPES, NULL};

#define STAT                                                                \
    {                                                                       \
        FIELD(QpClause, stat, KEYWORD), .required = true, .keywords = stats \
    }
#define CHOICE(name, ...) \
    FIELD_AS(name, QpClause, choice, KEYWORD), .keywords = KEYWORDS(__VA_ARGS__)
#define TARGET                                                                            \
    {                                                                                     \
        FIELD(QpClause, target, KEYWORD), .fallback = QP_TARGET_AREA, .keywords = targets \
    }
#define CHANCE(attribute) FIELD_AS(attribute, QpClause, chance, INTEGER), .max = 100
#define AMOUNT(usual)                                                                              \
    {NUMBER(QpClause, amount, -QP_MAX_STAT, usual)}, {NUMBER(QpClause, percent, -QP_MAX_STAT, 0)}, \
        {FIELD(QpClause, of, KEYWORD), .fallback = QP_STAT_DAMAGE, .keywords = stats},             \
    {                                                                                              \
        FIELD(QpClause, whose, KEYWORD), .keywords = units                                         \
    }

#define CLAUSE(element, kind, nested, ...)                                                   \
    {                                                                                        \
        element, sizeof(QpClause), (const QpField[]){__VA_ARGS__}, nested, .variant = (kind) \
    }
#define EFFECT(element, kind, ...) \
    CLAUSE(element, QP_EFFECT_##kind, conditions, __VA_ARGS__, {NULL})

static const QpRecordType compare_type =
    CLAUSE("compare", QP_CONDITION_COMPARE, NULL, STAT,
           {CHOICE("is", "less", "at-most", "equal", "at-least", "more"), .required = true},
           AMOUNT(0), {NULL});
static const QpRecordType has_tag_type = CLAUSE(
    "has-tag", QP_CONDITION_HAS_TAG, NULL, {FIELD(QpClause, tag, WORD), .required = true},
    {FIELD(QpClause, whose, KEYWORD), .keywords = KEYWORDS("self", "other", "target", "cause")},
    {NULL});
static const QpRecordType chance_type =
    CLAUSE("chance", QP_CONDITION_CHANCE, NULL, {CHANCE("percent"), .required = true}, {NULL});
static const QpRecordType all_type = CLAUSE("all", QP_CONDITION_ALL, conditions, {NULL});
static const QpRecordType any_type = CLAUSE("any", QP_CONDITION_ANY, conditions, {NULL});
static const QpRecordType not_type = CLAUSE("not", QP_CONDITION_NOT, conditions, {NULL});

static const QpRecordType damage_type = EFFECT("damage", DAMAGE, AMOUNT(0), TARGET);
static const QpRecordType heal_type = EFFECT("heal", HEAL, AMOUNT(0), TARGET);
static const QpRecordType modify_type = EFFECT("modify", MODIFY, STAT, AMOUNT(0), TARGET);
static const QpRecordType grant_type =
    EFFECT("grant", GRANT, {REFERENCE(QpClause, skill, skill), .required = true},
           {NUMBER(QpClause, turns, 1, 1)}, {CHANCE("chance"), .fallback = 100}, TARGET);
static const QpRecordType remove_type = EFFECT(
    "remove", REMOVE, {REFERENCE(QpClause, skill, skill)}, {FIELD(QpClause, tag, WORD)}, TARGET);
static const QpRecordType move_type =
    EFFECT("move", MOVE, {CHOICE("way", "push", "pull", "teleport")}, AMOUNT(1), TARGET);
static const QpRecordType summon_type =
    EFFECT("summon", SUMMON, {REFERENCE(QpClause, card, card), .required = true});
static const QpRecordType draw_type = EFFECT("draw", DRAW, AMOUNT(1));
static const QpRecordType convert_type =
    EFFECT("convert", CONVERT, {CHOICE("to", "self", "owner")}, TARGET);
static const QpRecordType refresh_type =
    EFFECT("refresh", REFRESH, {CHOICE("what", "turn", "reloads")}, TARGET);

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
    {NUMBER(QpSkill, area, 0, 0)},
    {FIELD(QpSkill, affects, KEYWORD), .keywords = KEYWORDS("all", "enemies", "allies")},
    {FIELD(QpSkill, aim, KEYWORD), .keywords = KEYWORDS("cell", "unit", "free")},
    {FIELD(QpSkill, around, KEYWORD), .keywords = KEYWORDS("self", "other")},
    {FIELD(QpSkill, hollow, FLAG)},
    {FIELD(QpSkill, quick, FLAG)},
    {FIELD(QpSkill, tags, TEXT)},
    {NULL},
};
const QpRecordType qp_skill_type = {
    "skill", sizeof(QpSkill), skill_fields,
    CHILDREN(CONDITION_TYPES, &damage_type, &heal_type, &modify_type, &grant_type, &remove_type,
             &move_type, &summon_type, &draw_type, &convert_type, &refresh_type)};
