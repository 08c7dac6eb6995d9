#include "analysis/check-dead-events.h"

#include "base/i18n.h"
#include "games/crates/pieces.h"
#include "rules/skills/level-events.h"

static bool has_open_cell(const QpSetup *setup, const GArray *cells, const guint16 *costs)
{
    for (guint i = 0; i < cells->len; i++) {
        if (costs[qp_grid_index(setup->grid, g_array_index(cells, QpCell, i))] > 0)
            return true;
    }
    return false;
}

static bool has_goal_in(const QpSetup *setup, const GArray *zone)
{
    for (guint i = 0; i < setup->goals->len; i++) {
        if (zone == NULL || qp_cells_contain(zone, g_array_index(setup->goals, QpCell, i)))
            return true;
    }
    return false;
}

static bool has_no_chance(const QpCompiledClause *body)
{
    for (int i = 0; i < body->n_children; i++) {
        const QpClause *clause = body->children[i].clause;
        if (qp_clause_kind(clause) == QP_CONDITION_CHANCE && clause->chance == 0)
            return true;
    }
    return false;
}

const char *qp_level_event_why_dead(const QpSetup *setup, int level_event, const guint16 *costs)
{
    const QpCompiledSkill *entry = qp_compiled_level_event(setup, level_event);
    const GArray *zone = qp_setup_zone(setup, entry->body.zone);
    QpLevelEventTrigger trigger = entry->level_event->trigger;
    int last_round = qp_game_has(setup->game_type, QP_FEATURE_ROUND_LIMIT)
                         ? qp_level_attributes(setup->level)->rounds
                         : 0;

    if (trigger == QP_WHEN_ROUND && last_round > 0 && entry->level_event->amount > last_round)
        return _("its round is past the level's last");
    if (trigger == QP_WHEN_ZONE && !has_open_cell(setup, zone, costs))
        return _("its zone has no cell that can be entered");
    if (trigger == QP_WHEN_GOAL && !has_goal_in(setup, zone))
        return zone != NULL ? _("its zone has no goal") : _("the level has no goal");
    if (trigger == QP_WHEN_GOAL && qp_level_find(setup->level, &qp_crate_type, NULL) == NULL)
        return _("the level has no crate");
    if (trigger == QP_WHEN_WIN && setup->is_endless)
        return _("an endless game is never won");
    return has_no_chance(&entry->body) ? _("its chance is 0") : NULL;
}

void qp_report_dead_level_event(const QpSetup *setup, int level_event, const char *reason,
                                QpProblems *problems)
{
    const QpNamed *named = &qp_compiled_level_event(setup, level_event)->record->named;

    qp_problems_add_for(problems, &qp_dead_event_check, &named->record,
                        _("the event \"%s\" can never fire: %s"), qp_named_label(named), reason);
}

/* A pusher gets only to what is joined to its own cell. */
static guint16 *costs_within_reach(const QpSetup *setup)
{
    const QpPlaced *pusher = qp_as_pusher(qp_level_find(setup->level, &qp_pusher_type, NULL));
    gsize size = (gsize)qp_grid_area(setup->grid) * sizeof(guint16);
    if (pusher == NULL)
        return g_memdup2(setup->step_costs, size);

    g_autoptr(GArray) cells =
        qp_index_flood(setup->index, qp_level_board(setup->level), pusher->at);
    guint16 *costs = g_malloc0(size);
    for (guint i = 0; i < cells->len; i++)
        costs[qp_grid_index(setup->grid, g_array_index(cells, QpCell, i))] = 1;
    return costs;
}

void qp_check_dead_level_events(const QpSetup *setup, QpProblems *problems)
{
    g_autofree guint16 *costs =
        setup->skills->n_level_events > 0 ? costs_within_reach(setup) : NULL;

    for (int level_event = 0; costs != NULL && level_event < setup->skills->n_level_events;
         level_event++) {
        const char *reason = qp_level_event_why_dead(setup, level_event, costs);
        if (reason != NULL)
            qp_report_dead_level_event(setup, level_event, reason, problems);
    }
}
