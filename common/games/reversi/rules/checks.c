/*
 * Checks that a Reversi level has sides that can play, skills that suit discs, and an opening move.
 */
#include "games/reversi/rules/private.h"

#include "base/i18n.h"
#include "model/dependencies.h"
#include "rules/check-game-type.h"

static const QpCheck no_opening_move_check = {"no-opening-move", QP_SEVERITY_ERROR};

static void check_effects(const QpRecord *skill, QpProblems *problems)
{
    for (guint i = 0; i < qp_record_n_children(skill); i++) {
        const QpClause *clause = skill->children->pdata[i];
        if (qp_clause_kind(clause) == QP_EFFECT_MOVE || qp_clause_kind(clause) == QP_EFFECT_SUMMON)
            qp_problems_add_for(problems, &qp_bad_skill_check, &clause->record,
                                _("<%s> in \"%s\": discs are neither moved nor summoned"),
                                clause->record.type->element, qp_record_id(skill));
    }
}

/* Checks only the skills that the level uses, since a library may hold others for other games. */
static void check_skills(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    static const QpSection users[] = {QP_SECTION_SIDES, QP_SECTION_LEGEND};
    g_autoptr(GPtrArray) dependencies = g_ptr_array_new();

    for (gsize section = 0; section < G_N_ELEMENTS(users); section++) {
        for (guint i = 0; i < qp_level_count(level, users[section]); i++)
            qp_find_dependencies(index, qp_level_get(level, users[section], i), dependencies);
    }
    for (guint i = 0; i < dependencies->len; i++) {
        if (qp_as_skill(dependencies->pdata[i]) != NULL)
            check_effects(dependencies->pdata[i], problems);
    }
}

static bool casts_for_ever(const QpIndex *index, const QpDeck *deck)
{
    guint count = deck != NULL && (deck->reshuffle || deck->order == QP_ORDER_RANDOM)
                      ? qp_record_n_children(&deck->named.record)
                      : 0;

    for (guint i = 0; i < count; i++) {
        const QpDeckEntry *entry = deck->named.record.children->pdata[i];
        const QpCard *card = qp_as_card(qp_index_look_up(index, &qp_card_type, entry->ref));
        if (card == NULL || card->casts == NULL)
            return false;
    }
    return count > 0;
}

void qp_reversi_check(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    qp_check_fillable(level, index, problems);
    check_skills(level, index, problems);
    if (qp_index_count(index, &qp_side_type) != 2)
        return;

    for (int position = 0; position < 2; position++) {
        const QpSide *side = qp_as_side(qp_index_record(index, &qp_side_type, position));
        const QpSide *other = qp_as_side(qp_index_record(index, &qp_side_type, 1 - position));
        if (side->hp == 0 && other->hp > 0)
            qp_problems_add_for(problems, &qp_bad_sides_check, &side->named.record,
                                _("%s has no hp, but %s has; give it to both or to neither"),
                                qp_named_label(&side->named), qp_named_label(&other->named));
        if (casts_for_ever(index, qp_as_deck(qp_index_look_up(index, &qp_deck_type, side->deck))))
            qp_problems_add_for(problems, &qp_bad_sides_check, &side->named.record,
                                _("%s has an endless deck with no character to place"),
                                qp_named_label(&side->named));
    }
}

void qp_reversi_inspect(const QpState *start, QpProblems *problems)
{
    if (start->status != QP_STATUS_PLAYING)
        qp_problems_add(problems, &no_opening_move_check,
                        qp_level_attributes(start->setup->level)->record.line,
                        _("neither side has an opening move; one needs a card to play and a run of "
                          "discs to close"));
}
