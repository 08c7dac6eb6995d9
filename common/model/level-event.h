/*
 * An <event>: a skill that belongs to the level. The code calls it a cue, since a QpEvent is what
 * an action reports. docs/scenarios.md says what each word means.
 */
#pragma once

#include "model/skill.h"

typedef enum {
    QP_WHEN_START,
    QP_WHEN_ROUND,
    QP_WHEN_ZONE,
    QP_WHEN_DEATH,
    QP_WHEN_GOAL,
    QP_WHEN_ACTION,
    QP_WHEN_SCORE,
    QP_WHEN_WIN,
    QP_WHEN_LOSS,
} QpLevelEventTrigger;

/* Which units are meant: those that fit all of these that are not NULL. */
typedef struct {
    char *unit, *side, *zone;
} QpUnitFilter;

/* Its children are conditions and deeds. Of the skill it uses the name, `times` and `reload`. */
typedef struct {
    QpSkill skill;
    int trigger; /* QpLevelEventTrigger */
    int amount;  /* the round, the action or the score */
    QpUnitFilter filter;
} QpLevelEvent;

/* An effect of a cue; each kind uses some of the members. */
typedef struct {
    QpClause clause; /* its `choice` may be a QpStance, or whether an objective is active */
    QpUnitFilter filter;
    char *terrain, *objective, *joins, *post;
    int count;
    char *name, *words, *art;
    int emblem; /* QpEmblem or QP_UNSET */
} QpLevelEventEffect;

QP_DECLARE_RECORD(QpLevelEvent, level_event)
QP_DECLARE_RECORD(QpLevelEventEffect, say)
QP_DECLARE_RECORD(QpLevelEventEffect, spawn)
QP_DECLARE_RECORD(QpLevelEventEffect, set_terrain)
QP_DECLARE_RECORD(QpLevelEventEffect, set_objective)
QP_DECLARE_RECORD(QpLevelEventEffect, set_stance)

/* NULL for a condition, and for the effect of a skill. */
static inline const QpLevelEventEffect *qp_as_level_event_effect(const QpRecord *record)
{
    return record->type->is_event_effect ? (const QpLevelEventEffect *)record : NULL;
}

static inline bool qp_unit_filter_is_set(const QpUnitFilter *filter)
{
    return filter->unit != NULL || filter->side != NULL || filter->zone != NULL;
}

/* What a <say> says to the user, or NULL. */
static inline const char *qp_say_text(const QpLevelEventEffect *say)
{
    return qp_record_localised_text(&say->clause.record, "text");
}
