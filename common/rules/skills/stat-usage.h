/* What the cards, units, skills and events of a level do with each stat. */
#pragma once

#include "model/index.h"
#include "model/skill.h"

typedef struct {
    guint32 read;               /* a bit for each QpStat that a clause reads */
    int most[QP_N_KEPT_STATS];  /* that any unit can have; QP_MAX_STAT where that is not known */
    GHashTable *max_mp_by_card; /* a card's id → the most that it or a unit of it starts with */
} QpStatUsage;

/* `in_play` has the level's events and the definitions that it needs, and must outlive this. */
QpStatUsage qp_stat_usage_find(const QpLevel *level, const QpIndex *index,
                               const GPtrArray *in_play);
void qp_stat_usage_clear(QpStatUsage *self);

/* The most MP of a unit that has a skill from `holder`: a card, a unit, a skill or an event. */
int qp_stat_usage_max_mp(const QpStatUsage *self, const QpIndex *index, const QpRecord *holder);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpStatUsage, qp_stat_usage_clear)
