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

static bool has_no_chance(const QpRule *body)
{
    for (int i = 0; i < body->n_children; i++) {
        const QpClause *clause = body->children[i].clause;
        if (qp_clause_kind(clause) == QP_CONDITION_CHANCE && clause->chance == 0)
            return true;
    }
    return false;
}

const char *qp_find_cue_obstacle(const QpSetup *setup, int cue, const guint16 *costs)
{
    const QpSkillEntry *entry = qp_cue_entry(setup, cue);
    const GArray *zone = qp_setup_zone(setup, entry->body.zone);
    QpMoment moment = entry->cue->moment;
    int last_round = qp_ruleset_uses(setup->ruleset, "level", "rounds")
                         ? qp_level_heading(setup->level)->rounds
                         : 0;

    if (moment == QP_AT_ROUND && last_round > 0 && entry->cue->amount > last_round)
        return _("its round is past the level's last");
    if (moment == QP_AT_ZONE && !has_open_cell(setup, zone, costs))
        return _("its zone has no cell that can be entered");
    if (moment == QP_AT_GOAL && !has_goal_in(setup, zone))
        return zone != NULL ? _("its zone has no goal") : _("the level has no goal");
    if (moment == QP_AT_GOAL && qp_level_find(setup->level, &qp_crate_type, NULL) == NULL)
        return _("the level has no crate");
    if (moment == QP_AT_WIN && setup->is_endless)
        return _("an endless game is never won");
    return has_no_chance(&entry->body) ? _("its chance is 0") : NULL;
}

void qp_report_dead_cue(const QpSetup *setup, int cue, const char *obstacle, QpProblems *problems)
{
    const QpNamed *named = &qp_cue_entry(setup, cue)->record->named;

    qp_problems_add_for(problems, QP_CHECK_DEAD_EVENT, &named->record,
                        _("the event \"%s\" can never fire: %s"), qp_named_label(named), obstacle);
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

void qp_check_cues(const QpSetup *setup, QpProblems *problems)
{
    g_autofree guint16 *costs = setup->skills->n_cues > 0 ? costs_within_reach(setup) : NULL;

    for (int cue = 0; costs != NULL && cue < setup->skills->n_cues; cue++) {
        const char *obstacle = qp_find_cue_obstacle(setup, cue, costs);
        if (obstacle != NULL)
            qp_report_dead_cue(setup, cue, obstacle, problems);
    }
}
