/* The records that a skill is made of. docs/skills.md says what each word means. */
#pragma once

#include "model/elements.h"

typedef enum {
    QP_ON_USE,
    QP_ON_ALWAYS,
    QP_ON_TURN_START,
    QP_ON_TURN_END,
    QP_ON_PLACED,
    QP_ON_ENTERED,
    QP_ON_BEFORE_ACTING,
    QP_ON_AFTER_ACTING,
    QP_ON_TARGETED,
    QP_ON_DEALING_DAMAGE,
    QP_ON_TAKING_DAMAGE,
    QP_ON_DEALT_DAMAGE,
    QP_ON_TOOK_DAMAGE,
    QP_ON_KILL,
    QP_ON_DEATH,
    QP_ON_EXPIRY,
    QP_ON_FLIPPED,
    QP_ON_COMBO,
} QpTrigger;

typedef enum {
    /*
     * These are stored in each unit. A skill that is always on may change those from attack onward.
     */
    QP_STAT_HP,
    QP_STAT_MAX_HP,
    QP_STAT_MP,
    QP_STAT_MAX_MP,
    QP_STAT_ATTACK,
    QP_STAT_SPEED,
    QP_STAT_RANGE,
    QP_STAT_FLIGHT,
    QP_STAT_STRIKES,
    QP_STAT_INITIATIVE,
    QP_STAT_TAUNT,
    QP_STAT_STUN,
    QP_STAT_COMBO,
    QP_N_KEPT_STATS,

    /* These are worked out when they are read. */
    QP_STAT_DAMAGE = QP_N_KEPT_STATS,
    QP_STAT_DISTANCE,
    QP_STAT_ALLIES_NEAR,
    QP_STAT_ENEMIES_NEAR,
} QpStat;

typedef enum {
    QP_WHO_SELF,
    QP_WHO_OTHER,
    QP_WHO_TARGET,
    QP_WHO_CAUSE,
} QpWho;

enum {
    QP_TARGET_SELF,
    QP_TARGET_OTHER,
    QP_TARGET_AREA
};
enum {
    QP_AFFECTS_ALL,
    QP_AFFECTS_ENEMIES,
    QP_AFFECTS_ALLIES
};
enum {
    QP_AIM_CELL,
    QP_AIM_UNIT,
    QP_AIM_FREE
};
enum {
    QP_IS_LESS,
    QP_IS_AT_MOST,
    QP_IS_EQUAL,
    QP_IS_AT_LEAST,
    QP_IS_MORE
};
enum {
    QP_WAY_PUSH,
    QP_WAY_PULL,
    QP_WAY_TELEPORT
};
enum {
    QP_TO_SELF,
    QP_TO_OWNER
};
enum {
    QP_REFRESH_TURN,
    QP_REFRESH_RELOADS
};

/* The `variant` of a clause's record type. */
typedef enum {
    QP_CONDITION_COMPARE = 1,
    QP_CONDITION_HAS_TAG,
    QP_CONDITION_CHANCE,
    QP_CONDITION_ALL,
    QP_CONDITION_ANY,
    QP_CONDITION_NOT,
    QP_EFFECT_DAMAGE,
    QP_EFFECT_HEAL,
    QP_EFFECT_MODIFY,
    QP_EFFECT_GRANT,
    QP_EFFECT_REMOVE,
    QP_EFFECT_MOVE,
    QP_EFFECT_SUMMON,
    QP_EFFECT_DRAW,
    QP_EFFECT_CONVERT,
    QP_EFFECT_REFRESH,

    /* Only in events. */
    QP_EFFECT_SAY,
    QP_EFFECT_SPAWN,
    QP_EFFECT_SET_TERRAIN,
    QP_EFFECT_SET_OBJECTIVE,
    QP_EFFECT_SET_STANCE,
    QP_N_CLAUSE_KINDS,
} QpClauseKind;

/* A <skill>. Its children are clauses. */
typedef struct {
    QpNamed named;
    int on; /* QpTrigger */
    int mp, reload, times, range, min_range, area;
    int affects, aim;
    int around; /* QpWho */
    int hollow, quick, ignores_sight;
    char *tags;
} QpSkill;

/*
 * A clause is a condition or an effect. Each kind uses some of the members. Its children are
 * conditions.
 */
typedef struct {
    QpRecord record;
    int stat;   /* QpStat */
    int choice; /* the kind's own keyword: `is`, `way`, `to` or `what` */
    int amount, percent;
    int of;    /* QpStat */
    int whose; /* QpWho */
    char *skill, *card, *tag;
    int turns, chance;
    int target;
} QpClause;

QP_DECLARE_RECORD(QpSkill, skill)

/* For each QpStat: its keyword, and the features that a game type needs to make use of it. */
extern const char *const qp_stat_keywords[];
extern const QpFeatures qp_stat_needs[];

static inline QpClauseKind qp_clause_kind(const QpClause *clause)
{
    return (QpClauseKind)clause->record.type->variant;
}

static inline bool qp_clause_is_effect(const QpClause *clause)
{
    return qp_clause_kind(clause) >= QP_EFFECT_DAMAGE;
}

/* Splits a `tags` attribute, which may be NULL, into words. Some of them may be empty. */
GStrv qp_split_tags(const char *tags);
