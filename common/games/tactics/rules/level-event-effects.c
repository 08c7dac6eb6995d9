/* What only events can do to a battlefield. */
#include "games/tactics/rules/private.h"

/* The first free cell of a zone, or else the free one that is nearest to its first that has any. */
static QpCell find_room(const QpState *state, const GArray *zone)
{
    QpCell room = QP_NO_CELL;

    for (guint i = 0; i < zone->len; i++) {
        if (qp_state_is_free(state, g_array_index(zone, QpCell, i)))
            return g_array_index(zone, QpCell, i);
    }
    for (guint i = 0; i < zone->len && !qp_cell_is_set(room); i++) {
        if (qp_ground_cost(state, g_array_index(zone, QpCell, i)) > 0)
            room = qp_tactics_free_cell_near(state, g_array_index(zone, QpCell, i));
    }
    return room;
}

void qp_tactics_bring_in(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    const GArray *zone = qp_setup_zone(run->state->setup, rule->zone);
    QpFighter recruit = {.owner = rule->side,
                         .is_token = true,
                         .stance = (QpStance)rule->clause->choice,
                         .post = rule->post};

    if (qp_tactics_has_withdrawn(run->state, rule->side))
        return;
    for (int left = qp_as_spawn(&rule->clause->record)->count; left > 0; left--)
        qp_tactics_spawn(run, rule->ref, find_room(run->state, zone), recruit);
}

/* Returns false, with the cell as it was, if the piece that it would wall in has nowhere to go. */
static bool reshape(QpRun *run, QpCell cell, guint16 terrain)
{
    QpState *state = run->state;
    guint16 *slot = qp_ground_slot(state, cell);
    if (slot == NULL || *slot == terrain)
        return false;

    int piece = qp_state_piece_at(state, cell);
    if (piece >= 0 && !state->setup->terrain_records[terrain]->passable) {
        QpCell refuge = qp_tactics_free_cell_near(state, cell);
        if (!qp_cell_is_set(refuge))
            return false;
        qp_events_add(run->events, (QpEvent){QP_EVENT_MOVED, piece, cell, refuge});
        qp_state_move_piece(state, piece, refuge);
    }
    *slot = terrain;
    return true;
}

/* Empty cells go first, so that no piece is pushed onto one that is about to close. */
void qp_tactics_set_terrain(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    const GArray *zone = qp_setup_zone(run->state->setup, rule->zone);
    bool joins = false;

    for (guint i = 0; i < 2 * zone->len; i++) {
        QpCell cell = g_array_index(zone, QpCell, i < zone->len ? i : i - zone->len);
        if ((i >= zone->len || qp_state_piece_at(run->state, cell) < 0) &&
            reshape(run, cell, (guint16)rule->ref)) {
            qp_events_add(run->events,
                          (QpEvent){QP_EVENT_RESHAPED, -1, cell, cell, rule->ref, .joins = joins});
            joins = true;
        }
    }
}

void qp_tactics_set_objective(QpRun *run, const QpRule *rule, const QpOccasion *occasion,
                              int target)
{
    const QpState *state = run->state;
    const QpObjective *objective =
        qp_as_objective(qp_index_record(state->setup->index, &qp_objective_type, rule->ref));
    const QpAim *aim = qp_tactics_first_aim(state);

    while (aim->record != objective)
        aim = qp_aim_next(aim);
    if (qp_aim_progress(state, aim)->is_active == (bool)rule->clause->choice)
        return;
    qp_aim_progress(state, aim)->is_active = rule->clause->choice;
    qp_events_add(run->events, (QpEvent){QP_EVENT_AIMED, -1, QP_NO_CELL, QP_NO_CELL, rule->ref,
                                         aim->side, .deed = qp_as_deed(&rule->clause->record)});
}

void qp_tactics_set_stance(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    QpFighter *fighter = qp_tactics_fighter(run->state, target);
    QpCell at = run->state->pieces[target].at;

    fighter->stance = (QpStance)rule->clause->choice;
    fighter->post = rule->post;
    qp_events_add(run->events, (QpEvent){QP_EVENT_ROUSED, target, at, at, rule->clause->choice});
}
