#include "games/tactics/analysis/event-warnings.h"

#include "analysis/check-dead-events.h"
#include "base/i18n.h"
#include "rules/skills/level-events.h"

static const QpCheck no_room_check = {"no-room", QP_SEVERITY_WARNING};

/*
 * Whether a cell is sure to be taken when an event fires: by any piece at the start, or by a unit
 * that holds.
 */
static bool has_fixed_piece(const QpState *start, const QpLevelEvent *level_event, QpCell cell)
{
    int piece = qp_state_piece_at(start, cell);

    return piece >= 0 && piece < (int)qp_level_count(start->setup->level, QP_SECTION_PIECES) &&
           (level_event->trigger == QP_WHEN_START ||
            (qp_is_unit(start, piece) && qp_tactics_unit(start, piece)->stance == QP_STANCE_HOLD));
}

/* Returns the round in which an event is sure to fire, or 0 if that depends on the players. */
static int round_of(const QpLevelEvent *level_event)
{
    return level_event->trigger == QP_WHEN_ROUND ? MAX(level_event->amount, 1)
                                                 : level_event->trigger == QP_WHEN_START;
}

/*
 * Whether a cell may be open when an event fires. An event with a fixed round counts only on gates
 * that are sure to have opened by then.
 */
static bool is_open_in_time(const QpReachability *reachability, const QpCompiledSkill *entry,
                            QpCell cell)
{
    const QpSetup *setup = reachability->start->setup;
    bool may_open = qp_reachability_is_open(reachability, cell);
    if (!may_open || round_of(entry->level_event) == 0 ||
        qp_state_step_cost(reachability->start, cell) > 0)
        return may_open;

    for (int level_event = 0; level_event < setup->skills->n_level_events; level_event++) {
        const QpCompiledSkill *opener = qp_compiled_level_event(setup, level_event);
        int round = round_of(opener->level_event);
        for (int i = 0;
             round > 0 && round <= round_of(entry->level_event) && i < opener->body.n_children;
             i++) {
            const QpCompiledClause *compiled = &opener->body.children[i];
            if (qp_clause_kind(compiled->clause) == QP_EFFECT_SET_TERRAIN &&
                setup->terrain_records[compiled->ref]->passable &&
                qp_cells_contain(qp_setup_zone(setup, compiled->zone), cell))
                return true;
        }
    }
    return false;
}

static const char *zone_label(const QpSetup *setup, const char *id)
{
    return qp_named_label((const QpNamed *)qp_index_look_up(setup->index, &qp_zone_type, id));
}

/*
 * Warns if an event spawns more units than a zone has room for. Its spawns into one zone share the
 * room.
 */
static void check_room(const QpReachability *reachability, const QpCompiledSkill *entry,
                       QpProblems *problems)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);

    for (int n = 0; n < entry->body.n_children; n++) {
        const QpCompiledClause *compiled = &entry->body.children[n];
        const QpLevelEventEffect *spawn = qp_as_spawn(&compiled->clause->record);
        if (spawn == NULL)
            continue;

        const GArray *zone = qp_setup_zone(reachability->start->setup, compiled->zone);
        int wanted = GPOINTER_TO_INT(g_hash_table_lookup(taken, zone)) + spawn->count;
        int room = 0;
        for (guint i = 0; i < zone->len && room < wanted; i++) {
            QpCell cell = g_array_index(zone, QpCell, i);
            room += is_open_in_time(reachability, entry, cell) &&
                    !has_fixed_piece(reachability->start, entry->level_event, cell);
        }
        g_hash_table_insert(taken, (gpointer)zone, GINT_TO_POINTER(MIN(wanted, room)));
        if (room < wanted)
            qp_problems_add_for(
                problems, &no_room_check, &spawn->clause.record,
                ngettext("the event \"%s\" brings %d unit into \"%s\", which has room for %d",
                         "the event \"%s\" brings %d units into \"%s\", which has room for %d",
                         (gulong)wanted),
                qp_named_label(&entry->record->named), wanted,
                zone_label(reachability->start->setup, spawn->filter.zone), room);
    }
}

static void check_activation(const QpReachability *reachability, QpProblems *problems)
{
    const QpState *start = reachability->start;
    g_autoptr(GHashTable) activated = g_hash_table_new(g_str_hash, g_str_equal);

    for (int level_event = 0; level_event < start->setup->skills->n_level_events; level_event++) {
        const QpCompiledClause *body = &qp_compiled_level_event(start->setup, level_event)->body;
        for (int i = 0; i < body->n_children && reachability->dead_reasons[level_event] == NULL;
             i++) {
            const QpLevelEventEffect *event_effect =
                qp_as_set_objective(&body->children[i].clause->record);
            if (event_effect != NULL && event_effect->clause.choice)
                g_hash_table_add(activated, event_effect->objective);
        }
    }
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(start);
         objective < qp_tactics_objectives_end(start);
         objective = qp_objective_next_sibling(objective)) {
        if (objective->record != NULL && !objective->record->active &&
            (objective->record->named.id == NULL ||
             !g_hash_table_contains(activated, objective->record->named.id)))
            qp_problems_add_for(problems, &qp_unreachable_objective_check,
                                &objective->record->named.record,
                                _("this objective is not active, and no event can make it so"));
    }
}

static void check_post(const QpReachability *reachability, const QpUnit *unit, QpProblems *problems)
{
    const QpSetup *setup = reachability->start->setup;
    const GArray *post = qp_setup_zone_named(setup, unit->post);

    for (guint i = 0; i < post->len; i++) {
        if (qp_reachability_is_open(reachability, g_array_index(post, QpCell, i)))
            return;
    }
    qp_problems_add_for(problems, &no_room_check, &unit->placed.record,
                        _("the post \"%s\" has no cell to stand on"),
                        zone_label(setup, unit->post));
}

void qp_tactics_warn_of_level_events(const QpReachability *reachability, QpProblems *problems)
{
    const QpSetup *setup = reachability->start->setup;

    for (int level_event = 0; level_event < setup->skills->n_level_events; level_event++) {
        if (reachability->dead_reasons[level_event] != NULL)
            qp_report_dead_level_event(setup, level_event, reachability->dead_reasons[level_event],
                                       problems);
        check_room(reachability, qp_compiled_level_event(setup, level_event), problems);
    }
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_PIECES); i++) {
        const QpUnit *unit = qp_as_unit(qp_level_get(setup->level, QP_SECTION_PIECES, i));
        if (unit != NULL && qp_stance_has_post(unit->stance))
            check_post(reachability, unit, problems);
    }
    check_activation(reachability, problems);
}
