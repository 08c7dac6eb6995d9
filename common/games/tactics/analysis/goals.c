#include "games/tactics/analysis/goals.h"

#include "rules/skills/level-events.h"

static bool is_pursued(const QpState *state, const QpAim *whole, int side)
{
    return whole->role == QP_ROLE_WIN && qp_aim_progress(state, whole)->is_active &&
           qp_setup_allied(state->setup, whole->side, side);
}

/* NULL if it takes only patience. A zone is left for last, since a unit has to stay there. */
static const QpAim *next_step(const QpState *state, const QpAim *aim)
{
    const QpAim *step = NULL;

    if (qp_aim_progress(state, aim)->stays_met || aim->kind == QP_OBJECTIVE_SURVIVE ||
        aim->kind == QP_OBJECTIVE_PROTECT || aim->kind == QP_OBJECTIVE_WITHIN)
        return NULL;
    if (!qp_objective_has_parts(aim->kind))
        return aim;
    for (const QpAim *part = aim + 1; part < qp_aim_next(aim); part = qp_aim_next(part)) {
        const QpAim *own = next_step(state, part);
        if (own == NULL || (own->kind != QP_OBJECTIVE_REACH && qp_aim_is_met(state, part)))
            continue;
        if (own->kind != QP_OBJECTIVE_REACH || aim->kind == QP_OBJECTIVE_ANY)
            return own;
        step = step == NULL || qp_aim_is_met(state, step) ? own : step;
    }
    return step;
}

QpAim qp_purpose_of_side(const QpState *state, int side)
{
    const QpAim *first = NULL;

    for (const QpAim *aim = qp_tactics_first_aim(state); aim < qp_tactics_end_of_aims(state);
         aim = qp_aim_next(aim)) {
        if (is_pursued(state, aim, side) &&
            (first == NULL || (first->side != side && aim->side == side)))
            first = aim;
    }

    /* Until an event brings an objective, fighting is the likeliest way to bring the event. */
    const QpAim *step = first != NULL ? next_step(state, first) : NULL;
    return step != NULL
               ? *step
               : (QpAim){first != NULL ? QP_OBJECTIVE_SURVIVE : QP_OBJECTIVE_ROUT, side, -1};
}

/* The first zone that is still to be reached: by the unit, or for a cell by another on that. */
static const QpAim *find_reach(const QpState *state, int unit, QpCell cell)
{
    int side = state->pieces[unit].side;

    for (const QpAim *whole = qp_tactics_first_aim(state); whole < qp_tactics_end_of_aims(state);
         whole = qp_aim_next(whole)) {
        for (const QpAim *aim = whole; aim < qp_aim_next(whole) && is_pursued(state, whole, side);
             aim++) {
            if (aim->kind != QP_OBJECTIVE_REACH || qp_aim_progress(state, aim)->stays_met)
                continue;
            bool is_for_another = aim->unit >= 0 ? aim->unit != unit : aim->side != side;
            if (qp_cell_is_set(cell) ? is_for_another && qp_cells_contain(aim->cells, cell)
                                     : aim->unit == unit)
                return aim;
        }
    }
    return NULL;
}

const GArray *qp_purpose_of_unit(const QpState *state, int unit, const QpAim *purpose)
{
    const QpFighter *fighter = qp_tactics_fighter(state, unit);
    if (qp_stance_has_post(fighter->stance))
        return qp_setup_zone(state->setup, fighter->post);
    if (purpose->kind != QP_OBJECTIVE_REACH)
        return NULL;

    const QpAim *own = purpose->unit == unit ? purpose : find_reach(state, unit, QP_NO_CELL);
    return own != NULL ? own->cells : NULL;
}

bool qp_purpose_is_hindered(const QpState *state, int unit, QpCell cell)
{
    const QpAim *own = find_reach(state, unit, QP_NO_CELL);
    return find_reach(state, unit, cell) != NULL &&
           (own == NULL || !qp_cells_contain(own->cells, cell));
}

static bool would_open(const QpState *state, const QpRule *rule)
{
    if (qp_clause_kind(rule->clause) != QP_EFFECT_SET_TERRAIN ||
        !state->setup->terrain_records[rule->ref]->passable)
        return false;

    const GArray *zone = qp_setup_zone(state->setup, rule->zone);
    for (guint i = 0; i < zone->len; i++) {
        QpCell cell = g_array_index(zone, QpCell, i);
        if (qp_ground_cost(state, cell) == 0 && qp_setup_has_cell(state->setup, cell))
            return true;
    }
    return false;
}

bool qp_purpose_of_cue(const QpState *state, int cue, QpAim *key)
{
    const QpSkillEntry *entry = qp_cue_entry(state->setup, cue);
    const GArray *zone = qp_setup_zone(state->setup, entry->body.zone);
    int unit = entry->body.unit;
    int side = unit >= 0 ? state->pieces[unit].side : MAX(entry->body.side, 0);
    bool opens = false;

    for (int i = 0; i < entry->body.n_children && !opens && !qp_cue_is_spent(state, cue); i++)
        opens = would_open(state, &entry->body.children[i]);
    if (entry->cue->moment == QP_AT_GOAL)
        *key = (QpAim){QP_OBJECTIVE_CRATES, 0, -1, zone != NULL ? zone : state->setup->goals};
    else if (entry->cue->moment == QP_AT_ZONE && side == 0)
        *key = (QpAim){QP_OBJECTIVE_REACH, 0, unit, zone};
    else if (entry->cue->moment == QP_AT_DEATH && qp_is_enemy(state, unit, 0))
        *key = (QpAim){QP_OBJECTIVE_DEFEAT, 0, unit};
    else
        return false;
    return opens;
}
