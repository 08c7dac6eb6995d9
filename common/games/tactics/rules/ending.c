/* Whether the battle is over. */
#include "games/tactics/rules/private.h"

bool qp_tactics_is_out_of_time(const QpState *state)
{
    return qp_battle(state)->options->rounds > 0 &&
           state->round > qp_battle(state)->options->rounds;
}

static void remember_what_is_met(QpState *state, const QpMuster *muster)
{
    for (const QpAim *whole = qp_tactics_first_aim(state); whole < qp_tactics_end_of_aims(state);
         whole = qp_aim_next(whole)) {
        for (const QpAim *aim = whole;
             qp_aim_progress(state, whole)->is_active && aim < qp_aim_next(whole); aim++) {
            if (aim->record != NULL && aim->record->once && qp_aim_holds(state, aim, muster))
                qp_aim_progress(state, aim)->stays_met = true;
        }
    }
}

/* The first in side order that is met, and has not had its effect yet; or NULL. */
static const QpAim *find_met(const QpState *state, QpObjectiveRole role, const QpMuster *muster)
{
    for (const QpAim *aim = qp_tactics_first_aim(state); aim < qp_tactics_end_of_aims(state);
         aim = qp_aim_next(aim)) {
        const QpAimProgress *progress = qp_aim_progress(state, aim);
        if (aim->role == role && progress->is_active && !progress->has_lost &&
            qp_aim_holds(state, aim, muster) && !qp_tactics_has_withdrawn(state, aim->side))
            return aim;
    }
    return NULL;
}

static void withdraw(QpRun *run, int side)
{
    for (int piece = 0; piece < run->state->n_pieces; piece++) {
        QpCell at = run->state->pieces[piece].at;
        if (qp_is_unit(run->state, piece) && run->state->pieces[piece].side == side) {
            qp_state_move_piece(run->state, piece, QP_NO_CELL);
            qp_events_add(run->events, (QpEvent){QP_EVENT_REMOVED, piece, at, at});
        }
    }
}

/* If one other team is left, it has won. */
static void lose(QpState *state, const QpMuster *muster)
{
    state->status = QP_STATUS_LOST;
    for (int team = 1; team < state->setup->n_sides; team++) {
        if (muster->teams[team] && muster->n_teams - muster->teams[0] == 1)
            state->winner = team;
    }
}

/* Wins come before losses. Returns false if a side has withdrawn, so that all is open again. */
static bool check_ending(QpRun *run, const QpMuster *muster)
{
    QpState *state = run->state;
    const QpAim *won = find_met(state, QP_ROLE_WIN, muster);
    const QpAim *lost = won == NULL ? find_met(state, QP_ROLE_LOSE, muster) : NULL;

    if (lost != NULL)
        qp_aim_progress(state, lost)->has_lost = true;
    if (won != NULL)
        qp_state_finish(state, won->side);
    else if (lost != NULL && lost->side != 0)
        withdraw(run, lost->side);
    else if (lost == NULL && !muster->teams[0])
        state->status =
            muster->n_teams == 0 && state->setup->n_sides > 1 ? QP_STATUS_DRAW : QP_STATUS_LOST;
    else if (lost != NULL || !qp_tactics_may_yet_win(state, muster))
        lose(state, muster);
    else if (qp_tactics_is_out_of_time(state))
        state->status =
            qp_battle(state)->options->timeout == QP_TIMEOUT_DRAW ? QP_STATUS_DRAW : QP_STATUS_LOST;
    return lost == NULL;
}

void qp_tactics_settle(QpRun *run)
{
    QpState *state = run->state;

    while (state->status == QP_STATUS_PLAYING) {
        qp_cues_run(run);

        g_auto(QpMuster) muster = qp_muster_take(state);
        remember_what_is_met(state, &muster);
        if (!check_ending(run, &muster) || state->status != QP_STATUS_PLAYING)
            continue;
        if (muster.sides[state->turn])
            return;
        qp_tactics_end_turn(run);
    }
}
