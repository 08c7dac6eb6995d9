#include "model/level-event.h"

#include "model/clause-fields.h"

#define ONE_OF(Type, kind) \
    FIELD_AS(#kind, Type, filter.kind, REFERENCE), .refers_to = &qp_##kind##_type
#define UNIT_FILTER(Type)                       \
    {ONE_OF(Type, unit)}, {ONE_OF(Type, side)}, \
    {                                           \
        ONE_OF(Type, zone)                      \
    }
#define STANCE                                                                       \
    {FIELD_AS("stance", QpClause, choice, KEYWORD), .keywords = qp_stance_keywords}, \
    {                                                                                \
        REFERENCE(QpLevelEventEffect, post, zone)                                    \
    }
#define EVENT_EFFECT(element, kind, ...)                                                     \
    {                                                                                        \
        CLAUSE_OF(QpLevelEventEffect, element, QP_EFFECT_##kind, qp_conditions, __VA_ARGS__, \
                  {NULL}),                                                                   \
            .is_event_effect = true                                                          \
    }

const QpRecordType qp_say_type = EVENT_EFFECT(
    "say", SAY, {ONE_OF(QpLevelEventEffect, unit), NEEDS(UNITS)},
    {REFERENCE(QpClause, card, card), NEEDS(CARDS)}, {FIELD(QpLevelEventEffect, name, TEXT)},
    {FIELD(QpLevelEventEffect, emblem, KEYWORD), .default_value = QP_UNSET,
     .keywords = qp_emblem_keywords},
    {FIELD(QpLevelEventEffect, art, PATH), .asset = QP_ASSET_IMAGE},
    {FIELD_AS("text", QpLevelEventEffect, words, PROSE)});
const QpRecordType qp_spawn_type = EVENT_EFFECT(
    "spawn", SPAWN, {REFERENCE(QpClause, card, card), .required = true},
    {ONE_OF(QpLevelEventEffect, side), .required = true},
    {ONE_OF(QpLevelEventEffect, zone), .required = true},
    {FIELD(QpLevelEventEffect, count, INTEGER), .default_value = 1, .min = 1, .max = QP_MAX_DECK},
    STANCE);
const QpRecordType qp_set_terrain_type =
    EVENT_EFFECT("set-terrain", SET_TERRAIN, {ONE_OF(QpLevelEventEffect, zone), .required = true},
                 {REFERENCE(QpLevelEventEffect, terrain, terrain), .required = true});
const QpRecordType qp_set_objective_type =
    EVENT_EFFECT("set-objective", SET_OBJECTIVE,
                 {REFERENCE(QpLevelEventEffect, objective, objective), .required = true},
                 {FIELD_AS("active", QpClause, choice, FLAG), .default_value = true});
const QpRecordType qp_set_stance_type =
    EVENT_EFFECT("set-stance", SET_STANCE, STANCE, UNIT_FILTER(QpLevelEventEffect));

/* These effects exist in skills too. Here a unit filter takes the place of the skill's target. */
static const QpRecordType damage_type =
    EVENT_EFFECT("damage", DAMAGE, AMOUNT(0), UNIT_FILTER(QpLevelEventEffect));
static const QpRecordType heal_type =
    EVENT_EFFECT("heal", HEAL, AMOUNT(0), UNIT_FILTER(QpLevelEventEffect));
static const QpRecordType modify_type =
    EVENT_EFFECT("modify", MODIFY, STAT, AMOUNT(0), UNIT_FILTER(QpLevelEventEffect));
static const QpRecordType grant_type =
    EVENT_EFFECT("grant", GRANT, GRANTED, UNIT_FILTER(QpLevelEventEffect));
static const QpRecordType remove_type =
    EVENT_EFFECT("remove", REMOVE, REMOVED, UNIT_FILTER(QpLevelEventEffect));
static const QpRecordType refresh_type =
    EVENT_EFFECT("refresh", REFRESH, REFRESHED, UNIT_FILTER(QpLevelEventEffect));
static const QpRecordType draw_type =
    EVENT_EFFECT("draw", DRAW, AMOUNT(1), {ONE_OF(QpLevelEventEffect, side)});
static const QpRecordType convert_type =
    EVENT_EFFECT("convert", CONVERT, {REFERENCE(QpLevelEventEffect, joins, side), .required = true},
                 UNIT_FILTER(QpLevelEventEffect));

static const QpFeatures trigger_needs[QP_WHEN_LOSS + 1] = {
    [QP_WHEN_ROUND] = QP_FEATURE_OPPONENTS, [QP_WHEN_DEATH] = QP_FEATURE_UNITS,
    [QP_WHEN_GOAL] = QP_FEATURE_GOALS,      [QP_WHEN_SCORE] = QP_FEATURE_LINE_SCORING,
    [QP_WHEN_LOSS] = QP_FEATURE_LOSING,
};

static const QpField level_event_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {FIELD_AS("on", QpLevelEvent, trigger, KEYWORD),
     .keywords =
         KEYWORDS("start", "round", "zone", "death", "goal", "action", "score", "win", "loss"),
     .keyword_needs = trigger_needs},
    {NUMBER(QpLevelEvent, amount, 1, 1)},
    {ONE_OF(QpLevelEvent, unit), NEEDS(UNITS)},
    {ONE_OF(QpLevelEvent, side), NEEDS(OPPONENTS)},
    {ONE_OF(QpLevelEvent, zone)},
    {NUMBER(QpSkill, times, 0, 1)},
    {NUMBER(QpSkill, reload, 0, 0), NEEDS(OPPONENTS)},
    {NULL},
};
const QpRecordType qp_level_event_type = {
    "event", sizeof(QpLevelEvent), level_event_fields,
    CHILDREN(&qp_say_type, &qp_spawn_type, &qp_set_terrain_type, &qp_set_objective_type,
             &qp_set_stance_type, &damage_type, &heal_type, &modify_type, &grant_type, &remove_type,
             &draw_type, &convert_type, &refresh_type, CONDITION_TYPES)};
