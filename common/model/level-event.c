#include "model/level-event.h"

#include "model/clause-fields.h"

#define ONE_OF(Type, kind) \
    FIELD_AS(#kind, Type, whom.kind, REFERENCE), .refers_to = &qp_##kind##_type
#define WHOM(Type)                              \
    {ONE_OF(Type, unit)}, {ONE_OF(Type, side)}, \
    {                                           \
        ONE_OF(Type, zone)                      \
    }
#define STANCE                                                                       \
    {FIELD_AS("stance", QpClause, choice, KEYWORD), .keywords = qp_stance_keywords}, \
    {                                                                                \
        REFERENCE(QpDeed, post, zone)                                                \
    }
#define DEED(element, kind, ...) \
    CLAUSE_OF(QpDeed, element, QP_EFFECT_##kind, qp_conditions, __VA_ARGS__, {NULL})

const QpRecordType qp_say_type =
    DEED("say", SAY, {ONE_OF(QpDeed, unit)}, {REFERENCE(QpClause, card, card)},
         {FIELD(QpDeed, name, TEXT)},
         {FIELD(QpDeed, emblem, KEYWORD), .fallback = QP_UNSET, .keywords = qp_emblem_keywords},
         {FIELD(QpDeed, art, PATH)}, {FIELD_AS("text", QpDeed, words, PROSE)});
const QpRecordType qp_spawn_type =
    DEED("spawn", SPAWN, {REFERENCE(QpClause, card, card), .required = true},
         {ONE_OF(QpDeed, side), .required = true}, {ONE_OF(QpDeed, zone), .required = true},
         {FIELD(QpDeed, count, INTEGER), .fallback = 1, .min = 1, .max = QP_MAX_DECK}, STANCE);
const QpRecordType qp_set_terrain_type =
    DEED("set-terrain", SET_TERRAIN, {ONE_OF(QpDeed, zone), .required = true},
         {REFERENCE(QpDeed, terrain, terrain), .required = true});
const QpRecordType qp_set_objective_type = DEED(
    "set-objective", SET_OBJECTIVE, {REFERENCE(QpDeed, objective, objective), .required = true},
    {FIELD_AS("active", QpClause, choice, FLAG), .fallback = true});
const QpRecordType qp_set_stance_type = DEED("set-stance", SET_STANCE, STANCE, WHOM(QpDeed));

/* These are a skill's effects, with units named where a skill has its target. */
static const QpRecordType damage_type = DEED("damage", DAMAGE, AMOUNT(0), WHOM(QpDeed));
static const QpRecordType heal_type = DEED("heal", HEAL, AMOUNT(0), WHOM(QpDeed));
static const QpRecordType modify_type = DEED("modify", MODIFY, STAT, AMOUNT(0), WHOM(QpDeed));
static const QpRecordType grant_type = DEED("grant", GRANT, GRANTED, WHOM(QpDeed));
static const QpRecordType remove_type = DEED("remove", REMOVE, REMOVED, WHOM(QpDeed));
static const QpRecordType refresh_type = DEED("refresh", REFRESH, REFRESHED, WHOM(QpDeed));
static const QpRecordType draw_type = DEED("draw", DRAW, AMOUNT(1), {ONE_OF(QpDeed, side)});
static const QpRecordType convert_type =
    DEED("convert", CONVERT, {REFERENCE(QpDeed, joins, side), .required = true}, WHOM(QpDeed));

static const QpField cue_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {FIELD_AS("on", QpCue, moment, KEYWORD),
     .keywords =
         KEYWORDS("start", "round", "zone", "death", "goal", "action", "score", "win", "loss")},
    {NUMBER(QpCue, amount, 1, 1)},
    WHOM(QpCue),
    {NUMBER(QpSkill, times, 0, 1)},
    {NUMBER(QpSkill, reload, 0, 0)},
    {NULL},
};
const QpRecordType qp_cue_type = {
    "event", sizeof(QpCue), cue_fields,
    CHILDREN(&qp_say_type, &qp_spawn_type, &qp_set_terrain_type, &qp_set_objective_type,
             &qp_set_stance_type, &damage_type, &heal_type, &modify_type, &grant_type, &remove_type,
             &draw_type, &convert_type, &refresh_type, CONDITION_TYPES)};
