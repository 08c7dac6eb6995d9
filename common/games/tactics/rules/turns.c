/* Begins and ends the turns of Tactics. */
#include "games/tactics/rules/private.h"

#include "games/tactics/rules/danger.h"
#include "games/tactics/rules/stalling.h"

static GArray *units_to_play(const QpState *state)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(int));
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece) && state->pieces[piece].side == state->turn)
            g_array_append_val(units, piece);
    }
    qp_pieces_sort(state, units);
    return units;
}

static bool has_enemy_in_reach(const QpState *state, int unit)
{
    g_autoptr(QpReach) reach = qp_reach_new(state, unit);

    reach->takes_detours = true;
    g_autoptr(GArray) threat = qp_reach_threat(reach);
    for (guint i = 0; i < threat->len; i++) {
        if (qp_is_enemy(state, qp_state_piece_at(state, g_array_index(threat, QpCell, i)),
                        state->turn))
            return true;
    }
    return false;
}

/*
 * Makes a waiting unit advance once it is hurt or has an enemy in reach. The rules do this because
 * the computer keeps nothing between turns.
 */
static void end_wait_if_threatened(QpSkillRunner *runner, int unit)
{
    const QpState *state = runner->state;
    const int *stats = qp_unit_state(state, unit)->stats;
    QpCell at = state->pieces[unit].at;

    if (qp_tactics_unit(state, unit)->stance == QP_STANCE_WAIT && qp_is_unit(state, unit) &&
        (stats[QP_STAT_HP] < stats[QP_STAT_MAX_HP] || has_enemy_in_reach(state, unit))) {
        qp_tactics_unit(state, unit)->stance = QP_STANCE_ADVANCE;
        qp_events_add(runner->events, (QpEvent){QP_EVENT_STANCE_CHANGED, unit, at,
                                                .new_stance = QP_STANCE_ADVANCE});
    }
}

void qp_tactics_fire_turn_start(QpSkillRunner *runner)
{
    g_autoptr(GArray) units = units_to_play(runner->state);

    for (guint i = 0; i < units->len; i++)
        qp_skills_fire(runner, QP_ON_TURN_START,
                       qp_trigger_context_of(runner->state, g_array_index(units, int, i), -1));
}

void qp_tactics_begin_turn(QpSkillRunner *runner)
{
    QpState *state = runner->state;
    const QpTacticsSide *tactics_side = &qp_tactics_setup(state)->sides[state->turn];
    g_autoptr(GArray) units = units_to_play(state);

    *qp_tactics_energy(state) = tactics_side->record->energy;
    qp_deck_state_draw_up_to(qp_tactics_deck_state(state, state->turn), &tactics_side->deck,
                             &state->random, tactics_side->record->hand);
    qp_tactics_fire_turn_start(runner);
    for (guint i = 0; i < units->len; i++)
        end_wait_if_threatened(runner, g_array_index(units, int, i));
}

void qp_tactics_end_turn(QpSkillRunner *runner)
{
    QpState *state = runner->state;
    g_autoptr(GArray) units = units_to_play(state);

    for (guint i = 0; i < units->len; i++) {
        qp_skills_end_turn(runner, g_array_index(units, int, i));
        qp_tactics_unit(state, g_array_index(units, int, i))->phase = QP_PHASE_READY;
    }
    qp_stall_note_turn(state);

    /*
     * Skip the sides that are out. If the first side's whole team is, stop there: the match ends.
     */
    g_auto(QpSurvivors) survivors = qp_survivors_find(state);
    do {
        state->turn = (state->turn + 1) % state->setup->n_sides;
        state->round += state->turn == 0;
    } while (!survivors.sides[state->turn] && (state->turn > 0 || survivors.teams[0]));
    if (!qp_tactics_is_out_of_time(state))
        qp_tactics_begin_turn(runner);
}
