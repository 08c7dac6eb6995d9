#include "games/tactics/analysis/goals.h"

#include "rules/skills/level-events.h"

static bool is_pursued(const QpState *state, const QpCompiledObjective *whole, int side)
{
    return whole->role == QP_ROLE_WIN && qp_objective_progress(state, whole)->is_active &&
           qp_setup_allied(state->setup, whole->side, side);
}

/*
 * Returns the part of an objective to work on next, or NULL if it needs only waiting, as `survive`
 * does. Reaching a zone comes last, since the unit has to stay there.
 */
static const QpCompiledObjective *next_step(const QpState *state,
                                            const QpCompiledObjective *objective)
{
    const QpCompiledObjective *step = NULL;

    if (qp_objective_progress(state, objective)->stays_met ||
        objective->kind == QP_OBJECTIVE_SURVIVE || objective->kind == QP_OBJECTIVE_PROTECT ||
        objective->kind == QP_OBJECTIVE_WITHIN)
        return NULL;
    if (!qp_objective_has_parts(objective->kind))
        return objective;
    for (const QpCompiledObjective *part = objective + 1;
         part < qp_objective_next_sibling(objective); part = qp_objective_next_sibling(part)) {
        const QpCompiledObjective *own = next_step(state, part);
        if (own == NULL || (own->kind != QP_OBJECTIVE_REACH && qp_objective_is_met(state, part)))
            continue;
        if (own->kind != QP_OBJECTIVE_REACH || objective->kind == QP_OBJECTIVE_ANY)
            return own;
        step = step == NULL || qp_objective_is_met(state, step) ? own : step;
    }
    return step;
}

QpCompiledObjective qp_goal_of_side(const QpState *state, int side)
{
    const QpCompiledObjective *first = NULL;

    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);
         objective < qp_tactics_objectives_end(state);
         objective = qp_objective_next_sibling(objective)) {
        if (is_pursued(state, objective, side) &&
            (first == NULL || (first->side != side && objective->side == side)))
            first = objective;
    }

    /* A side without an active objective fights, which is the likeliest way to trigger one. */
    const QpCompiledObjective *step = first != NULL ? next_step(state, first) : NULL;
    return step != NULL ? *step
                        : (QpCompiledObjective){
                              first != NULL ? QP_OBJECTIVE_SURVIVE : QP_OBJECTIVE_ROUT, side, -1};
}

/*
 * Finds the first unmet `reach` objective. For QP_NO_CELL it must name this unit. Otherwise it must
 * be for another unit or side, and include the cell.
 */
static const QpCompiledObjective *find_reach(const QpState *state, int unit, QpCell cell)
{
    int side = state->pieces[unit].side;

    for (const QpCompiledObjective *whole = qp_tactics_objectives_begin(state);
         whole < qp_tactics_objectives_end(state); whole = qp_objective_next_sibling(whole)) {
        for (const QpCompiledObjective *objective = whole;
             objective < qp_objective_next_sibling(whole) && is_pursued(state, whole, side);
             objective++) {
            if (objective->kind != QP_OBJECTIVE_REACH ||
                qp_objective_progress(state, objective)->stays_met)
                continue;
            bool is_for_another =
                objective->unit >= 0 ? objective->unit != unit : objective->side != side;
            if (qp_cell_is_set(cell) ? is_for_another && qp_cells_contain(objective->cells, cell)
                                     : objective->unit == unit)
                return objective;
        }
    }
    return NULL;
}

const GArray *qp_goal_zone_of_unit(const QpState *state, int unit, const QpCompiledObjective *goal)
{
    const QpTacticsUnit *tactics_unit = qp_tactics_unit(state, unit);
    if (qp_stance_has_post(tactics_unit->stance))
        return qp_setup_zone(state->setup, tactics_unit->post);
    if (goal->kind != QP_OBJECTIVE_REACH)
        return NULL;

    const QpCompiledObjective *own =
        goal->unit == unit ? goal : find_reach(state, unit, QP_NO_CELL);
    return own != NULL ? own->cells : NULL;
}

bool qp_goal_is_blocked_by(const QpState *state, int unit, QpCell cell)
{
    const QpCompiledObjective *own = find_reach(state, unit, QP_NO_CELL);
    return find_reach(state, unit, cell) != NULL &&
           (own == NULL || !qp_cells_contain(own->cells, cell));
}

static bool would_open(const QpState *state, const QpCompiledClause *compiled)
{
    if (qp_clause_kind(compiled->clause) != QP_EFFECT_SET_TERRAIN ||
        !state->setup->terrain_records[compiled->ref]->passable)
        return false;

    const GArray *zone = qp_setup_zone(state->setup, compiled->zone);
    for (guint i = 0; i < zone->len; i++) {
        QpCell cell = g_array_index(zone, QpCell, i);
        if (qp_state_step_cost(state, cell) == 0 && qp_setup_has_cell(state->setup, cell))
            return true;
    }
    return false;
}

bool qp_goal_of_level_event(const QpState *state, int level_event, QpCompiledObjective *key)
{
    const QpCompiledSkill *entry = qp_compiled_level_event(state->setup, level_event);
    const GArray *zone = qp_setup_zone(state->setup, entry->body.zone);
    int unit = entry->body.unit;
    int side = unit >= 0 ? state->pieces[unit].side : MAX(entry->body.side, 0);
    bool opens = false;

    for (int i = 0;
         i < entry->body.n_children && !opens && !qp_level_event_is_used_up(state, level_event);
         i++)
        opens = would_open(state, &entry->body.children[i]);
    if (entry->level_event->trigger == QP_WHEN_GOAL)
        *key = (QpCompiledObjective){QP_OBJECTIVE_FILL_GOALS, 0, -1,
                                     zone != NULL ? zone : state->setup->goals};
    else if (entry->level_event->trigger == QP_WHEN_ZONE && side == 0)
        *key = (QpCompiledObjective){QP_OBJECTIVE_REACH, 0, unit, zone};
    else if (entry->level_event->trigger == QP_WHEN_DEATH && qp_is_enemy(state, unit, 0))
        *key = (QpCompiledObjective){QP_OBJECTIVE_DEFEAT, 0, unit};
    else
        return false;
    return opens;
}
