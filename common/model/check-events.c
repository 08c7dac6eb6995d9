#include "model/check-events.h"

#include "base/i18n.h"
#include "model/cells.h"
#include "model/check-no-effect.h"
#include "model/check-definitions.h"

GPtrArray *qp_level_deeds(const QpLevel *level, const QpRecordType *type)
{
    GPtrArray *deeds = g_ptr_array_new();

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_AIMS); i++) {
        const QpRecord *record = qp_level_get(level, QP_SECTION_AIMS, i);
        for (guint j = 0; j < qp_record_n_children(record); j++) {
            if (((const QpRecord *)record->children->pdata[j])->type == type)
                g_ptr_array_add(deeds, record->children->pdata[j]);
        }
    }
    return deeds;
}

static void add_zone(const QpZone *zone, const QpLevel *level, GArray *all)
{
    g_autoptr(GArray) cells = qp_cells_expand(zone->cells, qp_level_grid(level));
    g_array_append_vals(all, cells->data, cells->len);
}

static bool watches_every_goal(const QpRecord *record)
{
    const QpCue *cue = qp_as_cue(record);
    return cue != NULL && cue->moment == QP_AT_GOAL && cue->whom.zone == NULL;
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
        qp_problems_add_for(problems, QP_CHECK_MISSING_REFERENCE, record,
                            _("the stance \"%s\" needs a zone as its post"),
                            qp_stance_keywords[stance]);
}

static const char *fault_of_cue(const QpCue *cue)
{
    if (cue->moment == QP_AT_ZONE && cue->whom.zone == NULL)
        return _("it needs the zone that is entered");
    if (cue->moment == QP_AT_DEATH && cue->whom.unit == NULL && cue->whom.side == NULL)
        return _("it needs the unit that falls, or its side");
    return NULL;
}

static void check_deed(const QpCue *cue, const QpDeed *deed, QpProblems *problems)
{
    const QpRecord *record = &deed->clause.record;

    if (cue->moment >= QP_AT_WIN && qp_as_say(record) == NULL)
        qp_problems_add_for(problems, QP_CHECK_BAD_EVENT, record,
                            _("<%s> in \"%s\": once the game is over, an event can only speak"),
                            record->type->element, qp_named_label(&cue->skill.named));
    if (qp_as_say(record) != NULL && deed->words == NULL)
        qp_problems_add_for(problems, QP_CHECK_EMPTY_EVENT, record,
                            _("a line in the event \"%s\" has no text"),
                            qp_named_label(&cue->skill.named));
    if (qp_as_spawn(record) != NULL || qp_as_set_stance(record) != NULL)
        check_post(record, deed->clause.choice, deed->post, problems);
}

static void check_cue(const QpCue *cue, const QpIndex *index, QpProblems *problems)
{
    const QpRecord *record = &cue->skill.named.record;
    QpClauseScope scope = qp_clause_scope_of(&cue->skill);
    bool has_deed = false;

    if (fault_of_cue(cue) != NULL)
        qp_problems_add_for(problems, QP_CHECK_BAD_EVENT, record,
                            _("the event \"%s\" cannot fire: %s"),
                            qp_named_label(&cue->skill.named), fault_of_cue(cue));
    qp_check_clauses(index, &cue->skill, record, problems);
    qp_check_no_effect(&scope, NULL, problems);
    for (guint i = 0; i < qp_record_n_children(record); i++) {
        const QpDeed *deed = qp_as_deed(record->children->pdata[i]);
        if (deed != NULL)
            check_deed(cue, deed, problems);
        has_deed |= deed != NULL;
    }
    if (!has_deed)
        qp_problems_add_for(problems, QP_CHECK_EMPTY_EVENT, record,
                            _("the event \"%s\" has no effect"), qp_named_label(&cue->skill.named));
}

static void check_award(const QpAward *award, const QpIndex *index, QpProblems *problems)
{
    const QpObjective *objective =
        qp_as_objective(qp_index_look_up(index, &qp_objective_type, award->objective));

    if (objective != NULL && objective->role == QP_ROLE_LOSE)
        qp_problems_add_for(problems, QP_CHECK_BAD_OBJECTIVE, &award->record,
                            _("the award of \"%s\" asks for \"%s\", which loses the game"),
                            award->card, award->objective);
}

static void check_choice(const QpSide *side, bool is_first, const QpIndex *index,
                         QpProblems *problems)
{
    const QpDeck *deck = qp_as_deck(qp_index_look_up(index, &qp_deck_type, side->deck));

    if (side->choose > 0 && !is_first)
        qp_problems_add_for(problems, QP_CHECK_BAD_SIDES, &side->named.record,
                            _("only the first side may choose its deck, and %s is not the first"),
                            qp_named_label(&side->named));
    else if (side->choose > 0 && deck != NULL && qp_deck_size(deck) > side->choose)
        qp_problems_add_for(problems, QP_CHECK_VALUE_RANGE, &side->named.record,
                            _("%s may choose %d cards, but its own deck has %d; solutions are for "
                              "that deck, so it must fit"),
                            qp_named_label(&side->named), side->choose, (int)qp_deck_size(deck));
}

void qp_check_scenario(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    for (QpSection section = QP_SECTION_SIDES; section <= QP_SECTION_AIMS; section++) {
        for (guint i = 0; i < qp_level_count(level, section); i++) {
            const QpRecord *record = qp_level_get(level, section, i);
            if (qp_as_side(record) != NULL)
                check_choice(qp_as_side(record), i == 0, index, problems);
            else if (qp_as_unit(record) != NULL)
                check_post(record, qp_as_unit(record)->stance, qp_as_unit(record)->post, problems);
            else if (qp_as_cue(record) != NULL)
                check_cue(qp_as_cue(record), index, problems);
            else if (qp_as_award(record) != NULL)
                check_award(qp_as_award(record), index, problems);
        }
    }
}
