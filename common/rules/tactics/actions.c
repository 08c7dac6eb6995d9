/* What a unit may do, and doing it. Listing and applying share their guards, so they agree. */
#include "rules/tactics/private.h"

#include "base/error.h"
#include "base/i18n.h"
#include "rules/tactics/reach.h"

static const char *name_of(const QpState *state, int unit)
{
    return qp_named_label(&qp_tactics_card(state, unit)->named);
}

static bool may_act(const QpState *state, int unit, QpCell at, GError **error)
{
    if (!qp_tactics_is_unit(state, unit))
        return qp_refuse(error, _("there is no unit at %d,%d"), at.x, at.y);

    int side = state->pieces[unit].side;
    if (side != state->turn) {
        return qp_refuse(error, _("the unit at %d,%d belongs to %s, but %s is to play"), at.x, at.y,
                         qp_named_label(&qp_setup_side(state->setup, side)->named),
                         qp_named_label(&qp_setup_side(state->setup, state->turn)->named));
    }
    if (qp_tactics_fighter(state, unit)->phase == QP_PHASE_DONE)
        return qp_refuse(error, _("%s has already acted in this turn"), name_of(state, unit));
    return true;
}

static bool may_enter(const QpState *state, QpCell cell, GError **error)
{
    if (qp_state_is_free(state, cell))
        return true;
    if (!qp_setup_has_cell(state->setup, cell))
        return qp_refuse(error, _("%d,%d is not on the board"), cell.x, cell.y);
    if (qp_state_piece_at(state, cell) >= 0)
        return qp_refuse(error, _("%d,%d is occupied"), cell.x, cell.y);
    return qp_refuse(error, _("%d,%d is impassable"), cell.x, cell.y);
}

static bool may_attack(const QpState *state, int unit, QpCell to, GError **error)
{
    const QpCard *card = qp_tactics_card(state, unit);
    QpCell from = state->pieces[unit].at;
    int target = qp_state_piece_at(state, to);

    if (card->attack == 0)
        return qp_refuse(error, _("%s has no attack"), name_of(state, unit));
    if (!qp_tactics_is_unit(state, target))
        return qp_refuse(error, _("there is no unit at %d,%d"), to.x, to.y);
    if (state->pieces[target].side == state->pieces[unit].side)
        return qp_refuse(error, _("the unit at %d,%d is not an enemy"), to.x, to.y);
    if (!qp_tactics_in_range(state, unit, from, to)) {
        return qp_refuse(error, _("%d,%d is at distance %d, but the range of %s is %d"), to.x, to.y,
                         qp_grid_distance(state->setup->grid.kind, from, to), name_of(state, unit),
                         card->range);
    }
    return true;
}

static bool may_push(const QpState *state, int unit, QpCell at, QpCell *beyond, GError **error)
{
    QpGridKind kind = state->setup->grid.kind;
    int crate = qp_state_piece_at(state, at);
    if (crate < 0 || state->pieces[crate].kind != QP_PIECE_CRATE)
        return qp_refuse(error, _("there is no crate at %d,%d"), at.x, at.y);

    int direction = qp_grid_direction(kind, state->pieces[unit].at, at);
    if (direction < 0) {
        return qp_refuse(error, _("the crate at %d,%d is not next to %s"), at.x, at.y,
                         name_of(state, unit));
    }
    *beyond = qp_grid_step(kind, at, direction);
    if (may_enter(state, *beyond, error))
        return true;
    g_prefix_error_literal(error, _("the crate cannot move: "));
    return false;
}

static bool move(QpState *state, int unit, QpCell to, GArray *events, GError **error)
{
    if (qp_tactics_fighter(state, unit)->phase != QP_PHASE_READY)
        return qp_refuse(error, _("%s has already moved in this turn"), name_of(state, unit));
    if (!may_enter(state, to, error))
        return false;

    g_autoptr(QpReach) reach = qp_reach_new(state, unit);
    if (qp_distances_get(reach->walk, to) == QP_UNREACHED) {
        return qp_refuse(error, _("%s cannot reach %d,%d with speed %d"), name_of(state, unit),
                         to.x, to.y, qp_tactics_card(state, unit)->speed);
    }
    if (events != NULL) {
        g_autoptr(GArray) path = qp_distances_path(reach->walk, to);
        const QpCell *cells = (const QpCell *)path->data;
        for (guint i = 1; i < path->len; i++)
            qp_events_add(events, (QpEvent){QP_EVENT_MOVED, unit, cells[i - 1], cells[i]});
    }
    qp_state_move_piece(state, unit, to);
    qp_tactics_writable_fighter(state, unit)->phase = QP_PHASE_MOVED;
    return true;
}

static void strike(QpState *state, int striker, int victim, GArray *events)
{
    QpCell from = state->pieces[striker].at;
    QpCell to = state->pieces[victim].at;
    int damage = qp_tactics_card(state, striker)->attack;
    QpFighter *fighter = qp_tactics_writable_fighter(state, victim);

    fighter->hp = MAX(fighter->hp - damage, 0);
    qp_events_add(events, (QpEvent){QP_EVENT_STRUCK, striker, from, to});
    qp_events_add(events, (QpEvent){QP_EVENT_DAMAGED, victim, from, to, damage});
    if (fighter->hp == 0) {
        qp_state_move_piece(state, victim, QP_NO_CELL);
        qp_events_add(events, (QpEvent){QP_EVENT_REMOVED, victim, to, to});
    }
}

static bool attack(QpState *state, int unit, QpCell to, GArray *events, GError **error)
{
    if (!may_attack(state, unit, to, error))
        return false;

    int defender = qp_state_piece_at(state, to);
    strike(state, unit, defender, events);
    if (qp_tactics_is_unit(state, defender) &&
        qp_tactics_in_range(state, defender, to, state->pieces[unit].at))
        strike(state, defender, unit, events);
    qp_tactics_writable_fighter(state, unit)->phase = QP_PHASE_DONE;
    qp_tactics_check_ending(state);
    return true;
}

static bool push(QpState *state, int unit, QpCell at, GArray *events, GError **error)
{
    QpCell beyond = QP_NO_CELL;
    if (!may_push(state, unit, at, &beyond, error))
        return false;

    int crate = qp_state_piece_at(state, at);
    qp_events_add(events, (QpEvent){QP_EVENT_MOVED, unit, state->pieces[unit].at, at});
    qp_events_add(events, (QpEvent){QP_EVENT_SHOVED, crate, at, beyond});
    qp_state_move_piece(state, crate, beyond);
    qp_state_move_piece(state, unit, at);
    qp_tactics_writable_fighter(state, unit)->phase = QP_PHASE_DONE;
    return true;
}

bool qp_tactics_apply(QpState *state, QpAction action, GArray *events, GError **error)
{
    if (action.verb == QP_TACTICS_END) {
        qp_tactics_end_turn(state);
        return true;
    }

    int unit = qp_state_piece_at(state, action.from);
    if (!may_act(state, unit, action.from, error))
        return false;
    if (action.verb == QP_TACTICS_MOVE)
        return move(state, unit, action.to, events, error);
    if (action.verb == QP_TACTICS_ATTACK)
        return attack(state, unit, action.to, events, error);
    return push(state, unit, action.to, events, error);
}

static void add_action(GArray *actions, QpTacticsVerb verb, QpCell from, QpCell to)
{
    QpAction action = {(int)verb, from, to};
    g_array_append_val(actions, action);
}

static void offer_attack(const QpState *state, int unit, QpCell to, GArray *actions)
{
    if (qp_cell_is_set(to) && may_attack(state, unit, to, NULL))
        add_action(actions, QP_TACTICS_ATTACK, state->pieces[unit].at, to);
}

/* Looks through the cells in range or through the pieces, whichever are fewer. */
static void list_attacks(const QpState *state, int unit, GArray *actions)
{
    QpCell at = state->pieces[unit].at;
    QpBox box =
        qp_grid_grow(state->setup->grid, (QpBox){at, at}, qp_tactics_card(state, unit)->range);

    if (qp_box_area(box) > (gsize)state->n_pieces) {
        for (int piece = 0; piece < state->n_pieces; piece++)
            offer_attack(state, unit, state->pieces[piece].at, actions);
        return;
    }
    for (int y = box.min.y; y <= box.max.y; y++) {
        for (int x = box.min.x; x <= box.max.x; x++)
            offer_attack(state, unit, (QpCell){x, y}, actions);
    }
}

static void list_unit_actions(const QpState *state, int unit, GArray *actions)
{
    QpGridKind kind = state->setup->grid.kind;
    QpCell at = state->pieces[unit].at;

    g_autoptr(QpReach) reach = qp_reach_new(state, unit);
    for (guint i = 0; i < reach->moves->len; i++)
        add_action(actions, QP_TACTICS_MOVE, at, g_array_index(reach->moves, QpCell, i));
    list_attacks(state, unit, actions);
    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        QpCell next = qp_grid_step(kind, at, direction);
        QpCell beyond;
        if (may_push(state, unit, next, &beyond, NULL))
            add_action(actions, QP_TACTICS_PUSH, at, next);
    }
}

void qp_tactics_list_actions(const QpState *state, GArray *actions)
{
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (may_act(state, piece, state->pieces[piece].at, NULL))
            list_unit_actions(state, piece, actions);
    }
    add_action(actions, QP_TACTICS_END, (QpCell){0}, (QpCell){0});
}
