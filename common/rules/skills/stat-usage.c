#include "rules/skills/stat-usage.h"

#include "base/limits.h"
#include "model/level-event.h"

static void note_card(QpStatUsage *self, const QpCard *card)
{
    const int stats[QP_N_KEPT_STATS] = {
        [QP_STAT_MP] = card->mp,         [QP_STAT_MAX_MP] = card->mp,
        [QP_STAT_ATTACK] = card->attack, [QP_STAT_SPEED] = card->speed,
        [QP_STAT_RANGE] = card->range,   [QP_STAT_COMBO] = card->combo,
    };
    int max_mp = GPOINTER_TO_INT(g_hash_table_lookup(self->max_mp_by_card, card->named.id));

    for (int stat = 0; stat < QP_N_KEPT_STATS; stat++)
        self->most[stat] = MAX(self->most[stat], stats[stat]);
    g_hash_table_insert(self->max_mp_by_card, card->named.id,
                        GINT_TO_POINTER(MAX(max_mp, card->mp)));
}

static void note_clauses(QpStatUsage *self, const QpRecord *parent)
{
    for (guint i = 0; i < qp_record_n_children(parent); i++) {
        const QpClause *clause = parent->children->pdata[i];
        QpClauseKind kind = qp_clause_kind(clause);
        if (kind == QP_CONDITION_COMPARE)
            self->read |= 1U << clause->stat;
        if (clause->percent != 0)
            self->read |= 1U << clause->of;
        /* MP never exceeds max-mp, so only a change of max-mp raises its bound. */
        if (kind == QP_EFFECT_MODIFY && clause->stat < QP_N_KEPT_STATS &&
            clause->stat != QP_STAT_MP)
            self->most[clause->stat] = QP_MAX_STAT;
        note_clauses(self, &clause->record);
    }
}

static const QpCard *card_of(const QpIndex *index, const QpUnit *unit)
{
    return unit != NULL ? qp_as_card(qp_index_look_up(index, &qp_card_type, unit->card)) : NULL;
}

QpStatUsage qp_stat_usage_find(const QpLevel *level, const QpIndex *index, const GPtrArray *in_play)
{
    QpStatUsage self = {
        .most = {[QP_STAT_HP] = QP_MAX_STAT, [QP_STAT_MAX_HP] = QP_MAX_STAT, [QP_STAT_STRIKES] = 1},
        .max_mp_by_card = g_hash_table_new(g_str_hash, g_str_equal)};

    for (guint i = 0; i < in_play->len; i++) {
        const QpRecord *record = in_play->pdata[i];
        if (qp_as_card(record) != NULL)
            note_card(&self, qp_as_card(record));
        else if (qp_as_skill(record) != NULL || qp_as_level_event(record) != NULL)
            note_clauses(&self, record);
    }
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++) {
        const QpUnit *unit = qp_as_unit(qp_level_get(level, QP_SECTION_PIECES, i));
        const QpCard *card = card_of(index, unit);
        if (card == NULL)
            continue;
        QpCard own = qp_unit_card(unit, card);
        note_card(&self, &own);
    }
    self.most[QP_STAT_MP] = self.most[QP_STAT_MAX_MP];
    return self;
}

void qp_stat_usage_clear(QpStatUsage *self)
{
    g_hash_table_unref(self->max_mp_by_card);
}

int qp_stat_usage_max_mp(const QpStatUsage *self, const QpIndex *index, const QpRecord *holder)
{
    const QpCard *card = card_of(index, qp_as_unit(holder));

    if (self->most[QP_STAT_MP] == QP_MAX_STAT)
        return QP_MAX_STAT;
    if (card != NULL)
        return qp_unit_card(qp_as_unit(holder), card).mp;
    if (qp_as_card(holder) != NULL)
        return GPOINTER_TO_INT(g_hash_table_lookup(self->max_mp_by_card, qp_record_id(holder)));
    return self->most[QP_STAT_MP];
}
