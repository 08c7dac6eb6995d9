/* A battle needs someone to fight it, and a way to be won. */
#include "rules/tactics/private.h"

#include "base/i18n.h"
#include "model/sense.h"

static bool deck_has_units(const QpIndex *index, const char *id)
{
    int position = qp_index_find(index, &qp_deck_type, id);
    if (position < 0)
        return id != NULL;

    const QpRecord *deck = qp_index_record(index, &qp_deck_type, position);
    for (guint i = 0; i < qp_record_n_children(deck); i++) {
        int card =
            qp_index_find(index, &qp_card_type, ((const QpEntry *)deck->children->pdata[i])->ref);
        if (card < 0 ||
            ((const QpCard *)qp_index_record(index, &qp_card_type, card))->casts == NULL)
            return true;
    }
    return false;
}

static const char *fault_of(const QpLevel *level, const QpObjective *objective)
{
    if (objective->type == QP_OBJECTIVE_DEFEAT && objective->unit == NULL)
        return _("it needs the unit to defeat");
    if (objective->type == QP_OBJECTIVE_REACH && objective->zone == NULL)
        return _("it needs the zone to reach");
    if (objective->type == QP_OBJECTIVE_SURVIVE && objective->amount == 0)
        return _("it needs the amount of rounds to survive");
    if (objective->type == QP_OBJECTIVE_CRATES && qp_level_find(level, &qp_goal_type, NULL) == NULL)
        return _("the level has no goal for crates");
    return NULL;
}

/* Returns whether the first side is out to rout. */
static bool check_objectives(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    bool has_any = false;
    bool routs = false;

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_AIMS); i++) {
        const QpObjective *objective = qp_as_objective(qp_level_get(level, QP_SECTION_AIMS, i));
        if (objective == NULL)
            continue;
        const char *fault = fault_of(level, objective);
        if (fault != NULL)
            qp_problems_add_for(problems, QP_CHECK_BAD_OBJECTIVE, &objective->record,
                                _("this objective cannot be met: %s"), fault);
        if (qp_index_find(index, &qp_side_type, objective->side) <= 0) {
            has_any = true;
            routs |= objective->type == QP_OBJECTIVE_ROUT;
        }
    }
    return routs || !has_any;
}

/* Returns false for a unit of no side: that is reported already, and may be what a side lacks. */
static bool find_armies(const QpLevel *level, const QpIndex *index, bool *has_units,
                        QpProblems *problems)
{
    for (int side = 0; side < qp_index_count(index, &qp_side_type); side++)
        has_units[side] = deck_has_units(
            index, ((const QpSide *)qp_index_record(index, &qp_side_type, side))->deck);

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++) {
        const QpUnit *unit = qp_as_unit(qp_level_get(level, QP_SECTION_PIECES, i));
        if (unit == NULL)
            continue;
        int side = qp_index_find(index, &qp_side_type, unit->side);
        qp_check_is_unit_card(index, unit->card, &unit->placed.record, problems);
        if (side < 0)
            return false;
        has_units[side] = true;
    }
    return true;
}

void qp_tactics_check(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    const QpRecord *heading = &qp_level_heading(level)->record;
    int n_sides = qp_index_count(index, &qp_side_type);
    if (n_sides == 0) {
        qp_problems_add_for(problems, QP_CHECK_NO_UNITS, heading,
                            _("the level has no side yet; add one, and place its units"));
        return;
    }

    g_autofree bool *has_units = g_new0(bool, n_sides);
    bool routs = check_objectives(level, index, problems);
    if (!find_armies(level, index, has_units, problems))
        return;

    const QpNamed *first = qp_index_get(index, &qp_side_type, 0);
    bool has_enemy = false;
    for (int side = 1; side < n_sides; side++)
        has_enemy |= has_units[side];
    if (!has_units[0])
        qp_problems_add_for(problems, QP_CHECK_NO_UNITS, &first->record,
                            _("%s plays first but has no unit"), qp_named_label(first));
    if (!has_enemy && routs) {
        qp_problems_add_for(
            problems, QP_CHECK_NO_ENEMY, heading,
            _("%s has no enemy to rout; place a unit of another side, or set another objective"),
            qp_named_label(first));
        return;
    }
    for (int position = 1; position < n_sides; position++) {
        const QpNamed *side = qp_index_get(index, &qp_side_type, position);
        if (!has_units[position])
            qp_problems_add_for(problems, QP_CHECK_EMPTY_SIDE, &side->record,
                                _("%s has no unit, so it never plays"), qp_named_label(side));
    }
}
