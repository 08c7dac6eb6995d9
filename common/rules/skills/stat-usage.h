/* Finds which stats a level's skills read, and how high each stat can get. The checks use this. */
#pragma once

#include "model/index.h"
#include "model/skill.h"

typedef struct {
    guint32 read;               /* a bit for each QpStat that a clause reads */
    int most[QP_N_KEPT_STATS];  /* the highest that any unit can have; QP_MAX_STAT if unknown */
    GHashTable *max_mp_by_card; /* by card id: the most MP that a unit of it starts with */
} QpStatUsage;

/*
 * `in_play` holds the level events and definitions that the level uses. It must outlive the result.
 */
QpStatUsage qp_stat_usage_find(const QpLevel *level, const QpIndex *index,
                               const GPtrArray *in_play);
void qp_stat_usage_clear(QpStatUsage *self);

/*
 * Returns the most MP of a unit that gets a skill from `holder`, which is a card, a unit, a skill
 * or a level event.
 */
int qp_stat_usage_max_mp(const QpStatUsage *self, const QpIndex *index, const QpRecord *holder);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpStatUsage, qp_stat_usage_clear)
