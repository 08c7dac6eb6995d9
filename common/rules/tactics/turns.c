/* Whose turn it is, and whether the battle is over. */
#include "rules/tactics/private.h"

void qp_tactics_end_turn(QpState *state)
{
    int n_sides = state->setup->n_sides;
    int first = n_sides;
    int next = n_sides;

    /* Going by the units, and not by the sides, skips those that are routed. */
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (!qp_tactics_is_unit(state, piece))
            continue;
        int side = state->pieces[piece].side;
        if (side == state->turn)
            qp_tactics_writable_fighter(state, piece)->phase = QP_PHASE_READY;
        first = MIN(first, side);
        if (side > state->turn)
            next = MIN(next, side);
    }
    if (next == n_sides) {
        next = first;
        state->round++;
    }
    state->turn = next;
}

void qp_tactics_check_ending(QpState *state)
{
    bool first_stands = false;
    bool turn_stands = false;
    bool several_enemies = false;
    int enemy = -1;

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (!qp_tactics_is_unit(state, piece))
            continue;
        int side = state->pieces[piece].side;
        first_stands |= side == 0;
        turn_stands |= side == state->turn;
        if (side > 0) {
            several_enemies |= enemy >= 0 && enemy != side;
            enemy = side;
        }
    }

    if (enemy < 0) {
        state->status = first_stands ? QP_STATUS_WON : QP_STATUS_DRAW;
        state->winner = first_stands ? 0 : -1;
    } else if (!first_stands) {
        state->status = QP_STATUS_LOST;
        state->winner = several_enemies ? -1 : enemy;
    } else if (!turn_stands) {
        qp_tactics_end_turn(state);
    }
}
