#include "model/check-definitions.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "model/cells.h"
#include "model/check-no-effect.h"
#include "model/figure-parts.h"

void qp_check_is_unit_card(const QpIndex *index, const char *card, const QpRecord *user,
                           QpProblems *problems)
{
    const QpCard *found = qp_as_card(qp_index_look_up(index, &qp_card_type, card));
    if (found != NULL && found->casts != NULL) {
        qp_problems_add_for(problems, &qp_bad_card_check, user,
                            _("\"%s\" is an action card, and cannot stand on the board"), card);
    }
}

static const char *error_of_modify(const QpSkill *skill, const QpClause *clause)
{
    bool in_flight = skill->on == QP_ON_DEALING_DAMAGE || skill->on == QP_ON_TAKING_DAMAGE;

    if (clause->stat > QP_STAT_DAMAGE)
        return _("that stat can be read but not modified");
    if (clause->stat == QP_STAT_HP)
        return _("use <damage> or <heal> to change hp");
    if (clause->stat == QP_STAT_DAMAGE && !in_flight)
        return _("damage can be modified only on dealing-damage or taking-damage");
    if (clause->stat < QP_STAT_ATTACK && skill->on == QP_ON_ALWAYS)
        return _("a skill that is always on cannot modify hp or mp");
    return NULL;
}

const char *qp_clause_error(const QpSkill *skill, const QpClause *clause)
{
    QpClauseKind kind = qp_clause_kind(clause);

    if (kind == QP_EFFECT_MODIFY)
        return error_of_modify(skill, clause);
    if (skill->on == QP_ON_ALWAYS && (qp_clause_is_effect(clause) || kind == QP_CONDITION_CHANCE))
        return _("a skill that is always on can only modify stats, and without chance");
    if (kind >= QP_CONDITION_ALL && kind <= QP_CONDITION_NOT &&
        qp_record_n_children(&clause->record) == 0)
        return _("it needs a condition inside it");
    if (kind == QP_EFFECT_REMOVE && clause->skill == NULL && clause->tag == NULL)
        return _("it needs a skill or a tag");
    return NULL;
}

void qp_check_clauses(const QpIndex *index, const QpSkill *skill, const QpRecord *parent,
                      QpProblems *problems)
{
    for (guint i = 0; i < qp_record_n_children(parent); i++) {
        const QpClause *clause = parent->children->pdata[i];
        const char *fault = qp_clause_error(skill, clause);
        if (fault != NULL) {
            qp_problems_add_for(problems, &qp_bad_skill_check, &clause->record,
                                _("<%s> in \"%s\": %s"), clause->record.type->element,
                                skill->named.id, fault);
        }
        if (qp_clause_kind(clause) != QP_EFFECT_SAY)
            qp_check_is_unit_card(index, clause->card, &clause->record, problems);
        qp_check_clauses(index, skill, &clause->record, problems);
    }
}

/*
 * Warns of a skill with no effect. One with tags is exempt, since conditions elsewhere may test for
 * them.
 */
static void check_has_effect(const QpSkill *skill, QpProblems *problems)
{
    const QpRecord *record = &skill->named.record;

    for (guint i = 0; i < qp_record_n_children(record); i++) {
        if (qp_clause_is_effect(record->children->pdata[i]))
            return;
    }
    if (skill->tags == NULL)
        qp_problems_add_for(problems, &qp_empty_skill_check, record,
                            _("the skill \"%s\" has no effect and no tag, so it does nothing"),
                            skill->named.id);
}

static void check_ranges(const QpRecord *record, int least, int most, QpProblems *problems)
{
    if (least > most)
        qp_problems_add_for(problems, &qp_value_range_check, record,
                            _("min-range of \"%s\" is %d, but its range is only %d"),
                            qp_record_id(record), least, most);
}

static void check_one_figure(const QpRecord *card, QpProblems *problems)
{
    const QpRecord *first = qp_record_find_child(card, &qp_figure_parts_type);

    for (guint i = 0; i < qp_record_n_children(card); i++) {
        const QpRecord *child = card->children->pdata[i];
        if (qp_as_figure_parts(child) != NULL && child != first)
            qp_problems_add_for(problems, &qp_bad_card_check, child,
                                _("the card already has a <figure>, on line %d"), first->line);
    }
}

static void check_card(const QpIndex *index, const QpCard *card, QpProblems *problems)
{
    const QpSkill *skill = qp_as_skill(qp_index_look_up(index, &qp_skill_type, card->casts));

    check_one_figure(&card->named.record, problems);
    check_ranges(&card->named.record, card->min_range, card->range, problems);
    if (skill != NULL && skill->on != QP_ON_USE) {
        qp_problems_add_for(problems, &qp_bad_card_check, &card->named.record,
                            _("\"%s\" casts \"%s\", which is not an active skill"), card->named.id,
                            card->casts);
    }
}

static void check_shape(const QpShape *shape, QpProblems *problems)
{
    g_autoptr(GArray) cells = qp_cells_expand_shape(shape->cells);

    if (cells == NULL)
        qp_problems_add_for(problems, &qp_bad_shape_check, &shape->named.record,
                            _("the shape \"%s\" reaches farther than %d from 0,0"), shape->named.id,
                            QP_MAX_SHAPE_REACH);
    else if (cells->len == 0)
        qp_problems_add_for(problems, &qp_bad_shape_check, &shape->named.record,
                            _("the shape \"%s\" has no cell"), shape->named.id);
}

gint64 qp_deck_size(const QpDeck *deck)
{
    gint64 size = 0;
    for (guint i = 0; i < qp_record_n_children(&deck->named.record); i++)
        size += ((const QpDeckEntry *)deck->named.record.children->pdata[i])->count;
    return size;
}

void qp_check_definitions(const QpIndex *index, QpProblems *problems)
{
    for (int i = 0; i < qp_index_count(index, &qp_skill_type); i++) {
        const QpRecord *skill = qp_index_record(index, &qp_skill_type, i);
        QpClauseScope scope = qp_clause_scope_of((const QpSkill *)skill);
        qp_check_clauses(index, (const QpSkill *)skill, skill, problems);
        qp_check_no_effect(&scope, NULL, problems);
        check_has_effect((const QpSkill *)skill, problems);
        check_ranges(skill, qp_as_skill(skill)->min_range, qp_as_skill(skill)->range, problems);
    }
    for (int i = 0; i < qp_index_count(index, &qp_card_type); i++)
        check_card(index, (const QpCard *)qp_index_record(index, &qp_card_type, i), problems);
    for (int i = 0; i < qp_index_count(index, &qp_shape_type); i++)
        check_shape(qp_as_shape(qp_index_record(index, &qp_shape_type, i)), problems);
    for (int i = 0; i < qp_index_count(index, &qp_deck_type); i++) {
        const QpRecord *deck = qp_index_record(index, &qp_deck_type, i);
        if (qp_deck_size((const QpDeck *)deck) > QP_MAX_DECK) {
            qp_problems_add_for(problems, &qp_value_range_check, deck,
                                _("the deck \"%s\" has more than %d cards"), qp_record_id(deck),
                                QP_MAX_DECK);
        }
    }
}
