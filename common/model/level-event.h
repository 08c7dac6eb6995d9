/*
 * A level event is an <event>: effects that a level sets off, such as dialogue or reinforcements.
 * It is stored and run as a skill that belongs to the level. docs/scenarios.md says what each word
 * means.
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

/* Selects the units that match every member that is not NULL. */
typedef struct {
    char *unit, *side, *zone;
} QpUnitFilter;

/*
 * An <event>. Its children are conditions and effects. Of `skill`, it uses only the name, `times`
 * and `reload`.
 */
typedef struct {
    QpSkill skill;
    int trigger; /* QpLevelEventTrigger */
    int amount;  /* the round, the action or the score */
    QpUnitFilter filter;
} QpLevelEvent;

/* An effect of a level event. Each kind of effect uses some of the members. */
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

/* Returns a record as an effect of a level event, or NULL if it is any other record. */
static inline const QpLevelEventEffect *qp_as_level_event_effect(const QpRecord *record)
{
    return record->type->is_event_effect ? (const QpLevelEventEffect *)record : NULL;
}

static inline bool qp_unit_filter_is_set(const QpUnitFilter *filter)
{
    return filter->unit != NULL || filter->side != NULL || filter->zone != NULL;
}

/* Returns the text of a <say> in the user's language, or NULL if it has none. */
static inline const char *qp_say_text(const QpLevelEventEffect *say)
{
    return qp_record_localised_text(&say->clause.record, "text");
}
