#include "model/check-events.h"

#include "base/i18n.h"
#include "model/cells.h"
#include "model/check-definitions.h"
#include "model/check-no-effect.h"

GPtrArray *qp_level_event_effects(const QpLevel *level, const QpRecordType *type)
{
    GPtrArray *event_effects = g_ptr_array_new();

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_SCENARIO); i++) {
        const QpRecord *record = qp_level_get(level, QP_SECTION_SCENARIO, i);
        for (guint j = 0; j < qp_record_n_children(record); j++) {
            if (((const QpRecord *)record->children->pdata[j])->type == type)
                g_ptr_array_add(event_effects, record->children->pdata[j]);
        }
    }
    return event_effects;
}

static void add_zone(const QpZone *zone, const QpLevel *level, GArray *all)
{
    g_autoptr(GArray) cells = qp_cells_expand(zone->cells, qp_level_grid(level));
    g_array_append_vals(all, cells->data, cells->len);
}

static bool watches_every_goal(const QpRecord *record)
{
    const QpLevelEvent *level_event = qp_as_level_event(record);
    return level_event != NULL && level_event->trigger == QP_WHEN_GOAL &&
           level_event->filter.zone == NULL;
}

void qp_record_find_places(const QpRecord *record, const QpLevel *level, GArray *zones,
                           GArray *units)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        bool is_place = field->refers_to == &qp_zone_type || field->refers_to == &qp_unit_type;
        const char *id = is_place ? qp_record_string(record, field) : NULL;
        const QpRecord *place = id != NULL ? qp_level_find(level, field->refers_to, id) : NULL;
        if (qp_as_unit(place) != NULL)
            g_array_append_vals(units, &qp_as_unit(place)->placed.at, 1);
        else if (place != NULL)
            add_zone(qp_as_zone(place), level, zones);
    }
    if (qp_as_zone(record) != NULL)
        add_zone(qp_as_zone(record), level, zones);
    if (watches_every_goal(record)) {
        g_autoptr(GArray) goals = qp_level_goals(level);
        g_array_append_vals(zones, goals->data, goals->len);
    }
    for (guint i = 0; i < qp_record_n_children(record); i++)
        qp_record_find_places(record->children->pdata[i], level, zones, units);
}

static void check_post(const QpRecord *record, int stance, const char *post, QpProblems *problems)
{
    if (qp_stance_has_post(stance) && post == NULL)
        qp_problems_add_for(problems, &qp_missing_reference_check, record,
                            _("the stance \"%s\" needs a zone as its post"),
                            qp_stance_keywords[stance]);
}

static const char *error_of_level_event(const QpLevelEvent *level_event)
{
    if (level_event->trigger == QP_WHEN_ZONE && level_event->filter.zone == NULL)
        return _("it needs the zone that is entered");
    if (level_event->trigger == QP_WHEN_DEATH && level_event->filter.unit == NULL &&
        level_event->filter.side == NULL)
        return _("it needs the unit that falls, or its side");
    return NULL;
}

static void check_event_effect(const QpLevelEvent *level_event,
                               const QpLevelEventEffect *event_effect, QpProblems *problems)
{
    const QpRecord *record = &event_effect->clause.record;

    if (level_event->trigger >= QP_WHEN_WIN && qp_as_say(record) == NULL)
        qp_problems_add_for(problems, &qp_bad_event_check, record,
                            _("<%s> in \"%s\": once the game is over, an event can only speak"),
                            record->type->element, qp_named_label(&level_event->skill.named));
    if (qp_as_say(record) != NULL && event_effect->words == NULL)
        qp_problems_add_for(problems, &qp_empty_event_check, record,
                            _("a line in the event \"%s\" has no text"),
                            qp_named_label(&level_event->skill.named));
    if (qp_as_spawn(record) != NULL || qp_as_set_stance(record) != NULL)
        check_post(record, event_effect->clause.choice, event_effect->post, problems);
}

static void check_level_event(const QpLevelEvent *level_event, const QpIndex *index,
                              QpProblems *problems)
{
    const QpRecord *record = &level_event->skill.named.record;
    QpClauseScope scope = qp_clause_scope_of(&level_event->skill);
    bool has_event_effect = false;

    if (error_of_level_event(level_event) != NULL)
        qp_problems_add_for(
            problems, &qp_bad_event_check, record, _("the event \"%s\" cannot fire: %s"),
            qp_named_label(&level_event->skill.named), error_of_level_event(level_event));
    qp_check_clauses(index, &level_event->skill, record, problems);
    qp_check_no_effect(&scope, NULL, problems);
    for (guint i = 0; i < qp_record_n_children(record); i++) {
        const QpLevelEventEffect *event_effect =
            qp_as_level_event_effect(record->children->pdata[i]);
        if (event_effect != NULL)
            check_event_effect(level_event, event_effect, problems);
        has_event_effect |= event_effect != NULL;
    }
    if (!has_event_effect)
        qp_problems_add_for(problems, &qp_empty_event_check, record,
                            _("the event \"%s\" has no effect"),
                            qp_named_label(&level_event->skill.named));
}

static void check_award(const QpAward *award, const QpIndex *index, QpProblems *problems)
{
    const QpObjective *objective =
        qp_as_objective(qp_index_look_up(index, &qp_objective_type, award->objective));

    if (objective != NULL && objective->role == QP_ROLE_LOSE)
        qp_problems_add_for(problems, &qp_bad_objective_check, &award->record,
                            _("the award of \"%s\" asks for \"%s\", which loses the game"),
                            award->card, award->objective);
}

static void check_choice(const QpSide *side, bool is_first, const QpIndex *index,
                         QpProblems *problems)
{
    const QpDeck *deck = qp_as_deck(qp_index_look_up(index, &qp_deck_type, side->deck));

    if (side->choose > 0 && !is_first)
        qp_problems_add_for(problems, &qp_bad_sides_check, &side->named.record,
                            _("only the first side may choose its deck, and %s is not the first"),
                            qp_named_label(&side->named));
    else if (side->choose > 0 && deck != NULL && qp_deck_size(deck) > side->choose)
        qp_problems_add_for(problems, &qp_value_range_check, &side->named.record,
                            _("%s may choose %d cards, but its own deck has %d; solutions are for "
                              "that deck, so it must fit"),
                            qp_named_label(&side->named), side->choose, (int)qp_deck_size(deck));
}

void qp_check_level_events(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    for (QpSection section = QP_SECTION_SIDES; section <= QP_SECTION_SCENARIO; section++) {
        for (guint i = 0; i < qp_level_count(level, section); i++) {
            const QpRecord *record = qp_level_get(level, section, i);
            if (qp_as_side(record) != NULL)
                check_choice(qp_as_side(record), i == 0, index, problems);
            else if (qp_as_unit(record) != NULL)
                check_post(record, qp_as_unit(record)->stance, qp_as_unit(record)->post, problems);
            else if (qp_as_level_event(record) != NULL)
                check_level_event(qp_as_level_event(record), index, problems);
            else if (qp_as_award(record) != NULL)
                check_award(qp_as_award(record), index, problems);
        }
    }
}
