/* Checks that a Tactics level has units, an enemy where it needs one, and complete objectives. */
#include "games/tactics/rules/private.h"

#include "base/i18n.h"
#include "model/check-definitions.h"

static const QpCheck no_units_check = {"no-units", QP_SEVERITY_ERROR};
static const QpCheck no_enemy_check = {"no-enemy", QP_SEVERITY_ERROR};
static const QpCheck empty_side_check = {"empty-side", QP_SEVERITY_WARNING};

static bool deck_has_units(const QpIndex *index, const char *id)
{
    int position = qp_index_find(index, &qp_deck_type, id);
    if (position < 0)
        return id != NULL;

    const QpRecord *deck = qp_index_record(index, &qp_deck_type, position);
    for (guint i = 0; i < qp_record_n_children(deck); i++) {
        int card = qp_index_find(index, &qp_card_type,
                                 ((const QpDeckEntry *)deck->children->pdata[i])->ref);
        if (card < 0 ||
            ((const QpCard *)qp_index_record(index, &qp_card_type, card))->casts == NULL)
            return true;
    }
    return false;
}

static const char *error_of(const QpLevel *level, const QpObjective *objective)
{
    if (objective->type == QP_OBJECTIVE_DEFEAT && objective->unit == NULL)
        return _("it needs the unit to defeat");
    if (objective->type == QP_OBJECTIVE_PROTECT && objective->unit == NULL)
        return _("it needs the unit to protect");
    if (objective->type == QP_OBJECTIVE_WITHIN && objective->amount == 0)
        return _("it needs the amount of rounds");
    if (qp_objective_has_parts(objective->type) &&
        qp_record_n_children(&objective->named.record) == 0)
        return _("it needs parts");
    if (!qp_objective_has_parts(objective->type) &&
        qp_record_n_children(&objective->named.record) > 0)
        return _("only \"all\" and \"any\" can have parts");
    if (objective->type == QP_OBJECTIVE_REACH && objective->zone == NULL)
        return _("it needs the zone to reach");
    if (objective->type == QP_OBJECTIVE_SURVIVE && objective->amount == 0)
        return _("it needs the amount of rounds to survive");
    if (objective->type == QP_OBJECTIVE_FILL_GOALS &&
        qp_level_find(level, &qp_goal_type, NULL) == NULL)
        return _("the level has no goal for crates");
    return NULL;
}

static void check_objective(const QpLevel *level, const QpObjective *objective,
                            QpProblems *problems)
{
    const QpRecord *record = &objective->named.record;
    const char *cause = error_of(level, objective);

    if (cause != NULL)
        qp_problems_add_for(problems, &qp_bad_objective_check, record,
                            _("this objective cannot be met: %s"), cause);
    for (guint i = 0; i < qp_record_n_children(record); i++)
        check_objective(level, record->children->pdata[i], problems);
}

static const char *team_of(const QpIndex *index, int side)
{
    const QpSide *record = qp_as_side(qp_index_record(index, &qp_side_type, side));
    return record->team != NULL ? record->team : record->named.id;
}

/* Returns whether a side is on the first side's team. -1 means the first side. */
static bool is_with_first(const QpIndex *index, int side)
{
    return side <= 0 || g_strcmp0(team_of(index, 0), team_of(index, side)) == 0;
}

static void add_reinforcements(const QpLevel *level, const QpIndex *index, bool only_at_start,
                               bool *has_units)
{
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_SCENARIO); i++) {
        const QpRecord *record = qp_level_get(level, QP_SECTION_SCENARIO, i);
        const QpLevelEvent *level_event = qp_as_level_event(record);
        if (level_event == NULL ||
            (only_at_start && level_event->trigger != QP_WHEN_START &&
             !(level_event->trigger == QP_WHEN_ROUND && level_event->amount == 1)))
            continue;
        for (guint j = 0; j < qp_record_n_children(record); j++) {
            const QpLevelEventEffect *event_effect =
                qp_as_level_event_effect(record->children->pdata[j]);
            int side = event_effect == NULL
                           ? -1
                           : qp_index_find(index, &qp_side_type,
                                           qp_as_spawn(&event_effect->clause.record) != NULL
                                               ? event_effect->filter.side
                                               : event_effect->joins);
            if (side >= 0)
                has_units[side] = true;
        }
    }
}

/* Checks each objective. Returns whether routing the enemy wins for the first side. */
static bool check_objectives(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    bool has_any = false;
    bool routs = false;

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_SCENARIO); i++) {
        const QpObjective *objective = qp_as_objective(qp_level_get(level, QP_SECTION_SCENARIO, i));
        if (objective == NULL)
            continue;
        check_objective(level, objective, problems);
        if (objective->role == QP_ROLE_WIN &&
            is_with_first(index, qp_index_find(index, &qp_side_type, objective->side))) {
            has_any = true;
            routs |= objective->type == QP_OBJECTIVE_ROUT && objective->active;
        }
    }
    return routs || !has_any;
}

/*
 * Marks the sides that have units on the board or in their decks. Returns false if a unit names an
 * unknown side: that is reported elsewhere, and would make these marks misleading.
 */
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
    const QpRecord *attributes = &qp_level_attributes(level)->record;
    int n_sides = qp_index_count(index, &qp_side_type);
    if (n_sides == 0) {
        qp_problems_add_for(problems, &no_units_check, attributes,
                            _("the level has no side yet; add one, and place its units"));
        return;
    }

    g_autofree bool *has_units = g_new0(bool, n_sides);
    bool routs = check_objectives(level, index, problems);
    if (!find_armies(level, index, has_units, problems))
        return;

    add_reinforcements(level, index, true, has_units);

    const QpNamed *first = qp_index_get(index, &qp_side_type, 0);
    bool has_enemy = false;
    for (int side = 1; side < n_sides; side++)
        has_enemy |= has_units[side] && !is_with_first(index, side);
    if (!has_units[0])
        qp_problems_add_for(problems, &no_units_check, &first->record,
                            _("%s plays first but has no unit"), qp_named_label(first));
    if (!has_enemy && routs) {
        qp_problems_add_for(
            problems, &no_enemy_check, attributes,
            _("%s has no enemy to rout; place a unit of another side, or set another objective"),
            qp_named_label(first));
        return;
    }
    add_reinforcements(level, index, false, has_units);
    for (int position = 1; position < n_sides; position++) {
        const QpNamed *side = qp_index_get(index, &qp_side_type, position);
        if (!has_units[position])
            qp_problems_add_for(problems, &empty_side_check, &side->record,
                                _("%s has no unit, so it never plays"), qp_named_label(side));
    }
}
