/* Lists the legal actions of Tactics. */
#include "games/tactics/rules/private.h"

#include "games/tactics/rules/reach.h"

static void add_if_legal(const QpState *state, QpAction action, GArray *actions)
{
    if (qp_tactics_allows(state, action, NULL))
        g_array_append_val(actions, action);
}

static void add_legal_in_box(const QpState *state, QpAction action, QpBox box, GArray *actions)
{
    for (action.to.y = box.min.y; action.to.y <= box.max.y; action.to.y++) {
        for (action.to.x = box.min.x; action.to.x <= box.max.x; action.to.x++)
            add_if_legal(state, action, actions);
    }
}

void qp_tactics_list_uses(const QpState *state, int unit, int skill, GArray *actions)
{
    QpCell at = state->pieces[unit].at;
    if (qp_tactics_may_use(state, unit, skill, NULL)) {
        add_legal_in_box(state, (QpAction){QP_TACTICS_USE, at, .ref = skill},
                         qp_grid_grow(state->setup->grid, (QpBox){at, at},
                                      qp_compiled_skill(state, skill)->record->range),
                         actions);
    }
}

void qp_tactics_list_plays(const QpState *state, int card, GArray *actions)
{
    bool casts = qp_setup_card(state->setup, card)->casts != NULL;
    const GArray *deploy = qp_tactics_setup(state)->sides[state->turn].deploy;
    QpAction action = {casts ? QP_TACTICS_CAST : QP_TACTICS_PLACE, .ref = card};

    if (!qp_tactics_may_play(state, card, NULL))
        return;
    if (casts || deploy == NULL) {
        add_legal_in_box(state, action, qp_grid_box(state->setup->grid), actions);
        return;
    }
    for (guint i = 0; i < deploy->len; i++) {
        action.to = g_array_index(deploy, QpCell, i);
        add_if_legal(state, action, actions);
    }
}

static void list_unit_actions(const QpState *state, int unit, GArray *actions)
{
    QpGridKind kind = state->setup->grid.kind;
    QpCell at = state->pieces[unit].at;
    const QpUnitState *unit_state = qp_unit_state(state, unit);

    g_autoptr(QpReach) reach = qp_reach_new(state, unit);
    for (guint i = 0; i < reach->moves->len; i++)
        g_array_append_vals(
            actions, &(QpAction){QP_TACTICS_MOVE, at, g_array_index(reach->moves, QpCell, i)}, 1);

    QpNearbyIter nearby = qp_nearby_begin(state, at, qp_stat(state, unit, QP_STAT_RANGE));
    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;)
        add_if_legal(state, (QpAction){QP_TACTICS_ATTACK, at, state->pieces[piece].at}, actions);
    for (int direction = 0; direction < qp_grid_directions(kind); direction++)
        add_if_legal(state, (QpAction){QP_TACTICS_PUSH, at, qp_grid_step(kind, at, direction)},
                     actions);
    for (int i = 0; i < unit_state->n_slots; i++)
        qp_tactics_list_uses(state, unit, unit_state->slots[i].skill, actions);
}

void qp_tactics_list_actions(const QpState *state, GArray *actions)
{
    const QpDeckSetup *deck = &qp_tactics_setup(state)->sides[state->turn].deck;
    const QpDeckState *deck_state = qp_tactics_deck_state(state, state->turn);

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece) && qp_tactics_may_act(state, piece, NULL))
            list_unit_actions(state, piece, actions);
    }
    for (int i = 0; i < deck_state->n_hand; i++) {
        int card = qp_deck_state_hand(deck_state, deck)[i];
        if (card >= 0 && qp_deck_state_find_in_hand(deck_state, deck, card) == i)
            qp_tactics_list_plays(state, card, actions);
    }
    g_array_append_vals(actions, &(QpAction){QP_TACTICS_END}, 1);
}
