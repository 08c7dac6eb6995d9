/*
 * An <event>: a skill that belongs to the level. The code calls it a cue, since a QpEvent is what
 * an action reports. docs/scenarios.md says what each word means.
 */
#pragma once

#include "model/skill.h"

typedef enum {
    QP_AT_START,
    QP_AT_ROUND,
    QP_AT_ZONE,
    QP_AT_DEATH,
    QP_AT_GOAL,
    QP_AT_ACTION,
    QP_AT_SCORE,
    QP_AT_WIN,
    QP_AT_LOSS,
} QpMoment;

/* Which units are meant: those that fit all of these that are not NULL. */
typedef struct {
    char *unit, *side, *zone;
} QpWhom;

/* Its children are conditions and deeds. Of the skill it uses the name, `times` and `reload`. */
typedef struct {
    QpSkill skill;
    int moment; /* QpMoment */
    int amount; /* the round, the action or the score */
    QpWhom whom;
} QpCue;

/* An effect of a cue; each kind uses some of the members. */
typedef struct {
    QpClause clause; /* its `choice` may be a QpStance, or whether an objective is active */
    QpWhom whom;
    char *terrain, *objective, *joins, *post;
    int count;
    char *name, *words, *art;
    int emblem; /* QpEmblem or QP_UNSET */
} QpDeed;

QP_DECLARE_RECORD(QpCue, cue)
QP_DECLARE_RECORD(QpDeed, say)
QP_DECLARE_RECORD(QpDeed, spawn)
QP_DECLARE_RECORD(QpDeed, set_terrain)
QP_DECLARE_RECORD(QpDeed, set_objective)
QP_DECLARE_RECORD(QpDeed, set_stance)

/* NULL for a condition, and for the effect of a skill. */
static inline const QpDeed *qp_as_deed(const QpRecord *record)
{
    return record->type->variant != 0 && record->type->size == sizeof(QpDeed)
               ? (const QpDeed *)record
               : NULL;
}

static inline bool qp_whom_is_given(const QpWhom *whom)
{
    return whom->unit != NULL || whom->side != NULL || whom->zone != NULL;
}

/* What a <say> says to the user, or NULL. */
static inline const char *qp_deed_words(const QpDeed *say)
{
    return qp_record_wording(&say->clause.record, "text");
}
