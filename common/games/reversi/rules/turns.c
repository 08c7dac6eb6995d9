/* Plays the turns of Reversi, including passes and the end of the match. */
#include "games/reversi/rules/private.h"

#include <string.h>

/* Returns the discs of the side to play, in the order in which their skills fire. */
static GArray *discs_to_play(const QpState *state)
{
    GArray *discs = g_array_new(FALSE, FALSE, sizeof(int));

    for (int disc = 0; disc < state->n_pieces; disc++) {
        if (state->pieces[disc].side == state->turn)
            g_array_append_val(discs, disc);
    }
    qp_pieces_sort(state, discs);
    return discs;
}

static void fire_for_side(QpSkillRunner *runner, bool at_start)
{
    if (runner->state->setup->skills->n_skills == 0)
        return;

    g_autoptr(GArray) discs = discs_to_play(runner->state);
    for (guint i = 0; i < discs->len; i++) {
        int disc = g_array_index(discs, int, i);
        if (at_start)
            qp_skills_fire(runner, QP_ON_TURN_START,
                           qp_trigger_context_of(runner->state, disc, -1));
        else
            qp_skills_end_turn(runner, disc);
    }
}

static bool is_knocked_out(const QpState *state)
{
    return qp_reversi_setup(state)->has_hp &&
           (qp_reversi_state(state)->hp[0] == 0 || qp_reversi_state(state)->hp[1] == 0);
}

static void finish(QpState *state)
{
    const QpReversiState *reversi_state = qp_reversi_state(state);
    int lead = reversi_state->hp[0] != reversi_state->hp[1]
                   ? reversi_state->hp[0] - reversi_state->hp[1]
                   : reversi_state->discs[0] - reversi_state->discs[1];
    qp_state_finish(state, lead == 0 ? -1 : lead < 0);
}

/*
 * Begins a turn, and returns whether the side can play. A side that must pass draws cards, but its
 * turn-start skills do not fire.
 */
static bool begin_turn(QpSkillRunner *runner)
{
    QpState *state = runner->state;

    qp_reversi_state(state)->has_cast = false;
    qp_deck_state_draw_up_to(qp_reversi_deck_state(state, state->turn),
                             &qp_reversi_setup(state)->decks[state->turn], &state->random,
                             qp_setup_side(state->setup, state->turn)->hand);
    if (!qp_reversi_can_play(state))
        return false;
    if (state->setup->skills->n_skills == 0)
        return true;
    fire_for_side(runner, true);
    return !is_knocked_out(state) && qp_reversi_can_play(state);
}

/* Gives the turn to a side, or to the other if it must pass. If both must, the match ends. */
static void offer_turn(QpSkillRunner *runner, int side)
{
    QpState *state = runner->state;
    int last = state->turn;

    for (int passes = 0; passes < 2 && !is_knocked_out(state); passes++) {
        state->turn = (side + passes) % 2;
        if (!begin_turn(runner))
            continue;
        state->round += state->turn <= last && side != last;
        if (passes > 0)
            qp_events_add(runner->events,
                          (QpEvent){QP_EVENT_PASSED, -1, QP_NO_CELL, .passing_side = side});
        return;
    }
    state->turn = last;
    finish(state);
}

static void carry_out(QpSkillRunner *runner, const QpAction *action)
{
    QpState *state = runner->state;
    int side = state->turn;

    if (action == NULL) {
        offer_turn(runner, side);
        return;
    }
    if (action->ref >= 0)
        qp_deck_state_spend(qp_reversi_deck_state(state, side),
                            &qp_reversi_setup(state)->decks[side], action->ref, true);
    if (action->verb == QP_REVERSI_CAST) {
        qp_reversi_state(state)->has_cast = true;
        qp_skills_cast(runner, action->ref, action->to);
        if (!is_knocked_out(state) && qp_reversi_can_play(state))
            return;
    } else {
        qp_reversi_place(runner, action->to, action->ref);
    }
    if (!is_knocked_out(state))
        fire_for_side(runner, false);
    offer_turn(runner, 1 - side);
}

bool qp_reversi_apply(QpState *state, QpAction action, GArray *events, GError **error)
{
    return qp_reversi_allows(state, action, error) &&
           qp_skills_run_action((QpSkillRunner){state, &qp_reversi_effect_table, events}, carry_out,
                                &action, error);
}

bool qp_reversi_start(QpState *state, GArray *events, GError **error)
{
    const QpReversiSetup *reversi_setup = qp_reversi_setup(state);
    QpReversiState *reversi_state = qp_reversi_state(state);

    memset(reversi_state->squares, QP_SQUARE_BORDER, (gsize)reversi_setup->mailbox.size);
    for (guint i = 0; i < reversi_setup->open->len; i++)
        reversi_state->squares[g_array_index(reversi_setup->open, int, i)] = QP_SQUARE_EMPTY;
    for (int side = 0; side < 2; side++) {
        qp_reversi_set_hp(state, side, qp_setup_side(state->setup, side)->hp);
        qp_deck_state_start(qp_reversi_deck_state(state, side), &reversi_setup->decks[side],
                            &state->random);
    }
    for (int disc = 0; disc < state->n_pieces; disc++)
        qp_reversi_register_disc(state, disc);
    return qp_skills_run_action((QpSkillRunner){state, &qp_reversi_effect_table, events}, carry_out,
                                NULL, error);
}
