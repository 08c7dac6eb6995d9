#include "games/tactics/rules/stalling.h"

#include "games/tactics/rules/tactics.h"

enum {
    TURNS_OF_A_STALL = 2,
};

static QpStall *stall_of(const QpState *state, int side)
{
    return (QpStall *)((char *)qp_state_data(state) + qp_tactics_setup(state)->stalls_offset) +
           side;
}

int qp_stall_length(const QpState *state, int side)
{
    int idle_turns = stall_of(state, side)->idle_turns;
    return idle_turns >= TURNS_OF_A_STALL ? idle_turns : 0;
}

void qp_stall_note_fight(QpState *state, int side)
{
    if (qp_stall_length(state, side) == 0)
        *stall_of(state, side) = (QpStall){0};
}

/* Returns the average cell of the enemies of the side to play, or QP_NO_CELL. */
static QpCell find_enemy_centre(const QpState *state)
{
    gint64 x = 0;
    gint64 y = 0;
    int count = 0;

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_enemy(state, piece, state->turn)) {
            x += state->pieces[piece].at.x;
            y += state->pieces[piece].at.y;
            count++;
        }
    }
    return count > 0 ? (QpCell){(int)(x / count), (int)(y / count)} : QP_NO_CELL;
}

/* Returns this turn's value for QpStall's `nearest`. Units that hold or wait do not count. */
static int find_nearest(const QpState *state, QpCell centre)
{
    int nearest = 0;

    for (int piece = 0; piece < state->n_pieces && qp_cell_is_set(centre); piece++) {
        QpStance stance = qp_tactics_unit(state, piece)->stance;
        if (!qp_is_unit(state, piece) || state->pieces[piece].side != state->turn ||
            stance == QP_STANCE_HOLD || stance == QP_STANCE_WAIT)
            continue;

        int own = 1 + qp_grid_distance(state->setup->grid.kind, state->pieces[piece].at, centre);
        nearest = nearest == 0 ? own : MIN(nearest, own);
    }
    return nearest;
}

void qp_stall_note_turn(QpState *state)
{
    QpStall *stall = stall_of(state, state->turn);
    QpCell centre = find_enemy_centre(state);
    int nearest = find_nearest(state, centre);

    /* With no enemy on the board every turn counts as idle, since a trap can still stall a side. */
    if (qp_stall_length(state, state->turn) == 0 && qp_cell_is_set(centre) &&
        (stall->nearest == 0 || nearest < stall->nearest))
        *stall = (QpStall){nearest};
    else
        stall->idle_turns++;
}
