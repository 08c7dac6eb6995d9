/* Decides whether a Tactics match is over, and who has won. */
#include "games/tactics/rules/private.h"

bool qp_tactics_is_out_of_time(const QpState *state)
{
    return qp_tactics_setup(state)->options->rounds > 0 &&
           state->round > qp_tactics_setup(state)->options->rounds;
}

static void remember_what_is_met(QpState *state, const QpSurvivors *survivors)
{
    for (const QpCompiledObjective *whole = qp_tactics_objectives_begin(state);
         whole < qp_tactics_objectives_end(state); whole = qp_objective_next_sibling(whole)) {
        for (const QpCompiledObjective *objective = whole;
             qp_objective_progress(state, whole)->is_active &&
             objective < qp_objective_next_sibling(whole);
             objective++) {
            if (objective->record != NULL && objective->record->once &&
                qp_objective_holds(state, objective, survivors))
                qp_objective_progress(state, objective)->stays_met = true;
        }
    }
}

/* Returns the first objective of a role that is active, met and not yet acted on, or NULL. */
static const QpCompiledObjective *find_met(const QpState *state, QpObjectiveRole role,
                                           const QpSurvivors *survivors)
{
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);
         objective < qp_tactics_objectives_end(state);
         objective = qp_objective_next_sibling(objective)) {
        const QpObjectiveProgress *progress = qp_objective_progress(state, objective);
        if (objective->role == role && progress->is_active && !progress->has_lost &&
            qp_objective_holds(state, objective, survivors) &&
            !qp_tactics_has_withdrawn(state, objective->side))
            return objective;
    }
    return NULL;
}

static void withdraw(QpSkillRunner *runner, int side)
{
    for (int piece = 0; piece < runner->state->n_pieces; piece++) {
        QpCell at = runner->state->pieces[piece].at;
        if (qp_is_unit(runner->state, piece) && runner->state->pieces[piece].side == side) {
            qp_state_move_piece(runner->state, piece, QP_NO_CELL);
            qp_events_add(runner->events, (QpEvent){QP_EVENT_REMOVED, piece, at});
        }
    }
}

/* Ends the match as a loss. If exactly one other team is left, that team is the winner. */
static void lose(QpState *state, const QpSurvivors *survivors)
{
    state->status = QP_STATUS_LOST;
    for (int team = 1; team < state->setup->n_sides; team++) {
        if (survivors->teams[team] && survivors->n_teams - survivors->teams[0] == 1)
            state->winner = team;
    }
}

/*
 * Ends the match if it is decided, testing wins before losses. Returns false if a loss condition
 * took effect, since a side may have withdrawn and everything must be tested again.
 */
static bool check_ending(QpSkillRunner *runner, const QpSurvivors *survivors)
{
    QpState *state = runner->state;
    const QpCompiledObjective *won = find_met(state, QP_ROLE_WIN, survivors);
    const QpCompiledObjective *lost = won == NULL ? find_met(state, QP_ROLE_LOSE, survivors) : NULL;

    if (lost != NULL)
        qp_objective_progress(state, lost)->has_lost = true;
    if (won != NULL)
        qp_state_finish(state, won->side);
    else if (lost != NULL && lost->side != 0)
        withdraw(runner, lost->side);
    else if (lost == NULL && !survivors->teams[0])
        state->status =
            survivors->n_teams == 0 && state->setup->n_sides > 1 ? QP_STATUS_DRAW : QP_STATUS_LOST;
    else if (lost != NULL || !qp_tactics_can_still_win(state, survivors))
        lose(state, survivors);
    else if (qp_tactics_is_out_of_time(state))
        state->status = qp_tactics_setup(state)->options->timeout == QP_TIMEOUT_DRAW
                            ? QP_STATUS_DRAW
                            : QP_STATUS_LOST;
    return lost == NULL;
}

/*
 * Runs level events and tests the endings, until the match is over or a surviving side is to play.
 */
void qp_tactics_resolve_endings(QpSkillRunner *runner)
{
    QpState *state = runner->state;

    while (state->status == QP_STATUS_PLAYING) {
        qp_level_events_run(runner);

        g_auto(QpSurvivors) survivors = qp_survivors_find(state);
        remember_what_is_met(state, &survivors);
        if (!check_ending(runner, &survivors) || state->status != QP_STATUS_PLAYING)
            continue;
        if (survivors.sides[state->turn])
            return;
        qp_tactics_end_turn(runner);
    }
}
