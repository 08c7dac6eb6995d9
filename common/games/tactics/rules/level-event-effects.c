/* Applies the effects that only level events have: spawning, terrain, objectives and stances. */
#include "games/tactics/rules/private.h"

/*
 * Returns the first free cell of a zone. If the zone is full, returns a free cell near it, or else
 * QP_NO_CELL.
 */
static QpCell find_room(const QpState *state, const GArray *zone)
{
    QpCell room = QP_NO_CELL;

    for (guint i = 0; i < zone->len; i++) {
        if (qp_state_is_free(state, g_array_index(zone, QpCell, i)))
            return g_array_index(zone, QpCell, i);
    }
    for (guint i = 0; i < zone->len && !qp_cell_is_set(room); i++) {
        if (qp_state_step_cost(state, g_array_index(zone, QpCell, i)) > 0)
            room = qp_tactics_free_cell_near(state, g_array_index(zone, QpCell, i));
    }
    return room;
}

void qp_tactics_spawn_reinforcements(QpSkillRunner *runner, const QpCompiledClause *compiled,
                                     const QpTriggerContext *context, int target)
{
    const GArray *zone = qp_setup_zone(runner->state->setup, compiled->zone);
    QpTacticsUnit recruit = {.owner = compiled->side,
                             .is_token = true,
                             .stance = (QpStance)compiled->clause->choice,
                             .post = compiled->post};

    if (qp_tactics_has_withdrawn(runner->state, compiled->side))
        return;
    for (int left = qp_as_spawn(&compiled->clause->record)->count; left > 0; left--)
        qp_tactics_spawn(runner, compiled->ref, find_room(runner->state, zone), recruit);
}

/*
 * Changes a cell's terrain, and returns whether it did. If the new terrain is impassable, a piece
 * there is moved aside; if it has nowhere to go, the cell stays as it is.
 */
static bool change_terrain(QpSkillRunner *runner, QpCell cell, guint16 terrain)
{
    QpState *state = runner->state;
    guint16 *slot = qp_state_terrain_slot(state, cell);
    if (slot == NULL || *slot == terrain)
        return false;

    int piece = qp_state_piece_at(state, cell);
    if (piece >= 0 && !state->setup->terrain_records[terrain]->passable) {
        QpCell nearby_cell = qp_tactics_free_cell_near(state, cell);
        if (!qp_cell_is_set(nearby_cell))
            return false;
        qp_events_add(runner->events, qp_step_event(QP_EVENT_MOVED, piece, cell, nearby_cell));
        qp_state_move_piece(state, piece, nearby_cell);
    }
    *slot = terrain;
    return true;
}

/* Changes empty cells first, so that no piece is moved onto a cell that is about to close. */
void qp_tactics_set_terrain(QpSkillRunner *runner, const QpCompiledClause *compiled,
                            const QpTriggerContext *context, int target)
{
    const GArray *zone = qp_setup_zone(runner->state->setup, compiled->zone);
    bool is_simultaneous = false;

    for (guint i = 0; i < 2 * zone->len; i++) {
        QpCell cell = g_array_index(zone, QpCell, i < zone->len ? i : i - zone->len);
        if ((i >= zone->len || qp_state_piece_at(runner->state, cell) < 0) &&
            change_terrain(runner, cell, (guint16)compiled->ref)) {
            qp_events_add(runner->events, (QpEvent){QP_EVENT_TERRAIN_CHANGED, -1, cell,
                                                    .is_simultaneous = is_simultaneous,
                                                    .new_terrain = compiled->ref});
            is_simultaneous = true;
        }
    }
}

void qp_tactics_set_objective(QpSkillRunner *runner, const QpCompiledClause *compiled,
                              const QpTriggerContext *context, int target)
{
    const QpState *state = runner->state;
    const QpObjective *objective_record =
        qp_as_objective(qp_index_record(state->setup->index, &qp_objective_type, compiled->ref));
    const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);

    while (objective->record != objective_record)
        objective = qp_objective_next_sibling(objective);
    if (qp_objective_progress(state, objective)->is_active == (bool)compiled->clause->choice)
        return;
    qp_objective_progress(state, objective)->is_active = compiled->clause->choice;
    qp_events_add(runner->events, (QpEvent){QP_EVENT_OBJECTIVE_CHANGED, -1, QP_NO_CELL,
                                            .objective = {compiled->ref, objective->side,
                                                          compiled->clause->choice}});
}

void qp_tactics_set_stance(QpSkillRunner *runner, const QpCompiledClause *compiled,
                           const QpTriggerContext *context, int target)
{
    QpTacticsUnit *tactics_unit = qp_tactics_unit(runner->state, target);
    QpCell at = runner->state->pieces[target].at;

    tactics_unit->stance = (QpStance)compiled->clause->choice;
    tactics_unit->post = compiled->post;
    qp_events_add(runner->events, (QpEvent){QP_EVENT_STANCE_CHANGED, target, at,
                                            .new_stance = tactics_unit->stance});
}
