/* The course of a turn, passing, and the end. */
#include "games/reversi/rules/private.h"

#include <string.h>

/* The discs of the side to play, in the order in which their skills fire. */
static GArray *skilled_discs(const QpState *state)
{
    GArray *discs = g_array_new(FALSE, FALSE, sizeof(int));

    for (int disc = 0; disc < state->n_pieces; disc++) {
        if (state->pieces[disc].side == state->turn)
            g_array_append_val(discs, disc);
    }
    qp_pieces_sort(state, discs);
    return discs;
}

static void fire_for_side(QpRun *run, bool at_start)
{
    if (run->state->setup->skills->n_skills == 0)
        return;

    g_autoptr(GArray) discs = skilled_discs(run->state);
    for (guint i = 0; i < discs->len; i++) {
        int disc = g_array_index(discs, int, i);
        if (at_start)
            qp_skills_fire(run, QP_ON_TURN_START, qp_occasion_of(run->state, disc, -1));
        else
            qp_skills_end_turn(run, disc);
    }
}

static bool is_knocked_out(const QpState *state)
{
    return qp_arena(state)->has_hp && (qp_duel(state)->hp[0] == 0 || qp_duel(state)->hp[1] == 0);
}

static void finish(QpState *state)
{
    const QpDuel *duel = qp_duel(state);
    int lead =
        duel->hp[0] != duel->hp[1] ? duel->hp[0] - duel->hp[1] : duel->discs[0] - duel->discs[1];
    qp_state_finish(state, lead == 0 ? -1 : lead < 0);
}

/* A side that passes draws, but its skills sleep. Returns whether it plays. */
static bool begin_turn(QpRun *run)
{
    QpState *state = run->state;

    qp_duel(state)->has_cast = false;
    qp_holding_draw_up_to(qp_reversi_holding(state, state->turn),
                          &qp_arena(state)->decks[state->turn], &state->random,
                          qp_setup_side(state->setup, state->turn)->hand);
    if (!qp_reversi_can_play(state))
        return false;
    if (state->setup->skills->n_skills == 0)
        return true;
    fire_for_side(run, true);
    return !is_knocked_out(state) && qp_reversi_can_play(state);
}

/* Gives the turn to a side or, if that must pass, to the other. */
static void offer_turn(QpRun *run, int side)
{
    QpState *state = run->state;
    int last = state->turn;

    for (int passes = 0; passes < 2 && !is_knocked_out(state); passes++) {
        state->turn = (side + passes) % 2;
        if (!begin_turn(run))
            continue;
        state->round += state->turn <= last && side != last;
        if (passes > 0)
            qp_events_add(run->events,
                          (QpEvent){QP_EVENT_PASSED, -1, QP_NO_CELL, QP_NO_CELL, .side = side});
        return;
    }
    state->turn = last;
    finish(state);
}

static void carry_out(QpRun *run, const QpAction *action)
{
    QpState *state = run->state;
    int side = state->turn;

    if (action == NULL) {
        offer_turn(run, side);
        return;
    }
    if (action->ref >= 0)
        qp_holding_spend(qp_reversi_holding(state, side), &qp_arena(state)->decks[side],
                         action->ref, true);
    if (action->verb == QP_REVERSI_CAST) {
        qp_duel(state)->has_cast = true;
        qp_skills_cast(run, action->ref, action->to);
        if (!is_knocked_out(state) && qp_reversi_can_play(state))
            return;
    } else {
        qp_reversi_place(run, action->to, action->ref);
    }
    if (!is_knocked_out(state))
        fire_for_side(run, false);
    offer_turn(run, 1 - side);
}

bool qp_reversi_apply(QpState *state, QpAction action, GArray *events, GError **error)
{
    return qp_reversi_allows(state, action, error) &&
           qp_skills_run((QpRun){state, &qp_reversi_host, events}, carry_out, &action, error);
}

bool qp_reversi_start(QpState *state, GArray *events, GError **error)
{
    const QpArena *arena = qp_arena(state);
    QpDuel *duel = qp_duel(state);

    memset(duel->squares, QP_RIM, (gsize)arena->lattice.size);
    for (guint i = 0; i < arena->open->len; i++)
        duel->squares[g_array_index(arena->open, int, i)] = QP_VACANT;
    for (int side = 0; side < 2; side++) {
        qp_reversi_set_hp(state, side, qp_setup_side(state->setup, side)->hp);
        qp_holding_start(qp_reversi_holding(state, side), &arena->decks[side], &state->random);
    }
    for (int disc = 0; disc < state->n_pieces; disc++)
        qp_reversi_enrol(state, disc);
    return qp_skills_run((QpRun){state, &qp_reversi_host, events}, carry_out, NULL, error);
}
