#include "analysis/check-dead-events.h"

#include "base/i18n.h"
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

const char *qp_level_event_why_dead(const QpSetup *setup, int level_event, QpEventScope scope)
{
    const QpCompiledSkill *entry = qp_compiled_level_event(setup, level_event);
    const GArray *zone = qp_setup_zone(setup, entry->body.zone);
    QpLevelEventTrigger trigger = entry->level_event->trigger;
    int last_round = qp_game_has(setup->game_type, QP_FEATURE_ROUND_LIMIT)
                         ? qp_level_attributes(setup->level)->rounds
                         : 0;

    if (trigger == QP_WHEN_ROUND && last_round > 0 && entry->level_event->amount > last_round)
        return _("its round is past the level's last");
    if (trigger == QP_WHEN_ZONE && !has_open_cell(setup, zone, scope.step_costs))
        return _("its zone has no cell that can be entered");
    if (trigger == QP_WHEN_GOAL && !has_goal_in(setup, zone))
        return zone != NULL ? _("its zone has no goal") : _("the level has no goal");
    if (trigger == QP_WHEN_GOAL && scope.why_goals_stay_empty != NULL)
        return scope.why_goals_stay_empty;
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

void qp_check_dead_level_events(const QpSetup *setup, QpEventScope scope, QpProblems *problems)
{
    for (int level_event = 0; level_event < setup->skills->n_level_events; level_event++) {
        const char *reason = qp_level_event_why_dead(setup, level_event, scope);
        if (reason != NULL)
            qp_report_dead_level_event(setup, level_event, reason, problems);
    }
}
