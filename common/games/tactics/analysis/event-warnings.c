#include "games/tactics/analysis/event-warnings.h"

#include "analysis/check-dead-events.h"
#include "base/i18n.h"
#include "rules/skills/level-events.h"

/* A unit that holds its place, and any piece as the game starts, is as good as a wall. */
static bool has_fixture(const QpState *start, const QpCue *cue, QpCell cell)
{
    int piece = qp_state_piece_at(start, cell);

    return piece >= 0 && piece < (int)qp_level_count(start->setup->level, QP_SECTION_PIECES) &&
           (cue->moment == QP_AT_START ||
            (qp_is_unit(start, piece) &&
             qp_tactics_fighter(start, piece)->stance == QP_STANCE_HOLD));
}

/* The round in which an event is bound to fire, or 0 if that is up to the players. */
static int round_of(const QpCue *cue)
{
    return cue->moment == QP_AT_ROUND ? MAX(cue->amount, 1) : cue->moment == QP_AT_START;
}

/* Units that come by the clock cannot count on a gate that opens later, or only perhaps. */
static bool is_open_in_time(const QpProspect *prospect, const QpSkillEntry *entry, QpCell cell)
{
    const QpSetup *setup = prospect->start->setup;
    bool may_open = qp_prospect_is_open(prospect, cell);
    if (!may_open || round_of(entry->cue) == 0 || qp_ground_cost(prospect->start, cell) > 0)
        return may_open;

    for (int cue = 0; cue < setup->skills->n_cues; cue++) {
        const QpSkillEntry *opener = qp_cue_entry(setup, cue);
        int round = round_of(opener->cue);
        for (int i = 0; round > 0 && round <= round_of(entry->cue) && i < opener->body.n_children;
             i++) {
            const QpRule *rule = &opener->body.children[i];
            if (qp_clause_kind(rule->clause) == QP_EFFECT_SET_TERRAIN &&
                setup->terrain_records[rule->ref]->passable &&
                qp_cells_contain(qp_setup_zone(setup, rule->zone), cell))
                return true;
        }
    }
    return false;
}

static const char *zone_label(const QpSetup *setup, const char *id)
{
    return qp_named_label((const QpNamed *)qp_index_look_up(setup->index, &qp_zone_type, id));
}

/* The spawns of one event into one zone share its cells. */
static void check_room(const QpProspect *prospect, const QpSkillEntry *entry, QpProblems *problems)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);

    for (int n = 0; n < entry->body.n_children; n++) {
        const QpRule *rule = &entry->body.children[n];
        const QpDeed *spawn = qp_as_spawn(&rule->clause->record);
        if (spawn == NULL)
            continue;

        const GArray *zone = qp_setup_zone(prospect->start->setup, rule->zone);
        int wanted = GPOINTER_TO_INT(g_hash_table_lookup(taken, zone)) + spawn->count;
        int room = 0;
        for (guint i = 0; i < zone->len && room < wanted; i++) {
            QpCell cell = g_array_index(zone, QpCell, i);
            room += is_open_in_time(prospect, entry, cell) &&
                    !has_fixture(prospect->start, entry->cue, cell);
        }
        g_hash_table_insert(taken, (gpointer)zone, GINT_TO_POINTER(MIN(wanted, room)));
        if (room < wanted)
            qp_problems_add_for(
                problems, QP_CHECK_NO_ROOM, &spawn->clause.record,
                ngettext("the event \"%s\" brings %d unit into \"%s\", which has room for %d",
                         "the event \"%s\" brings %d units into \"%s\", which has room for %d",
                         (gulong)wanted),
                qp_named_label(&entry->record->named), wanted,
                zone_label(prospect->start->setup, spawn->whom.zone), room);
    }
}

static void check_activation(const QpProspect *prospect, QpProblems *problems)
{
    const QpState *start = prospect->start;
    g_autoptr(GHashTable) activated = g_hash_table_new(g_str_hash, g_str_equal);

    for (int cue = 0; cue < start->setup->skills->n_cues; cue++) {
        const QpRule *body = &qp_cue_entry(start->setup, cue)->body;
        for (int i = 0; i < body->n_children && prospect->obstacles[cue] == NULL; i++) {
            const QpDeed *deed = qp_as_set_objective(&body->children[i].clause->record);
            if (deed != NULL && deed->clause.choice)
                g_hash_table_add(activated, deed->objective);
        }
    }
    for (const QpAim *aim = qp_tactics_first_aim(start); aim < qp_tactics_end_of_aims(start);
         aim = qp_aim_next(aim)) {
        if (aim->record != NULL && !aim->record->active &&
            (aim->record->named.id == NULL ||
             !g_hash_table_contains(activated, aim->record->named.id)))
            qp_problems_add_for(problems, QP_CHECK_UNREACHABLE_OBJECTIVE,
                                &aim->record->named.record,
                                _("this objective is not active, and no event can make it so"));
    }
}

static void check_post(const QpProspect *prospect, const QpUnit *unit, QpProblems *problems)
{
    const QpSetup *setup = prospect->start->setup;
    const GArray *post = qp_setup_zone_named(setup, unit->post);

    for (guint i = 0; i < post->len; i++) {
        if (qp_prospect_is_open(prospect, g_array_index(post, QpCell, i)))
            return;
    }
    qp_problems_add_for(problems, QP_CHECK_NO_ROOM, &unit->placed.record,
                        _("the post \"%s\" has no cell to stand on"),
                        zone_label(setup, unit->post));
}

void qp_tactics_advise_on_cues(const QpProspect *prospect, QpProblems *problems)
{
    const QpSetup *setup = prospect->start->setup;

    for (int cue = 0; cue < setup->skills->n_cues; cue++) {
        if (prospect->obstacles[cue] != NULL)
            qp_report_dead_cue(setup, cue, prospect->obstacles[cue], problems);
        check_room(prospect, qp_cue_entry(setup, cue), problems);
    }
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_PIECES); i++) {
        const QpUnit *unit = qp_as_unit(qp_level_get(setup->level, QP_SECTION_PIECES, i));
        if (unit != NULL && qp_stance_has_post(unit->stance))
            check_post(prospect, unit, problems);
    }
    check_activation(prospect, problems);
}
