/* Which actions are legal, and why not. */
#include "games/reversi/rules/private.h"

#include "base/error.h"
#include "base/i18n.h"

static bool is_action_card(const QpState *state, int card)
{
    return card >= 0 && qp_setup_card(state->setup, card)->casts != NULL;
}

static bool may_play(const QpState *state, QpAction action, GError **error)
{
    int side = state->turn;
    bool casts = action.verb == QP_REVERSI_CAST;

    if (!qp_reversi_has_deck(state, side))
        return (action.ref < 0 && !casts) ||
               qp_refuse(error, _("this side has no cards; write \"place\" and a cell"));
    if (action.ref < 0)
        return qp_refuse(error, _("name a card from the hand, as in \"place 3,2 spear\""));
    if (qp_holding_find(qp_reversi_holding(state, side), &qp_arena(state)->decks[side],
                        action.ref) < 0)
        return qp_refuse(error, _("that card is not in the hand"));
    if (casts != is_action_card(state, action.ref))
        return qp_refuse(error, "%s",
                         casts ? _("that card is a character; place it")
                               : _("that is an action card; cast it"));
    return !(casts && qp_duel(state)->has_cast) ||
           qp_refuse(error, _("a side casts only one card in a turn"));
}

bool qp_reversi_allows(const QpState *state, QpAction action, GError **error)
{
    const QpLattice *lattice = &qp_arena(state)->lattice;
    QpCell at = action.to;

    if (action.verb != QP_REVERSI_PLACE && action.verb != QP_REVERSI_CAST)
        return qp_refuse(error, _("there is no such action"));
    if (!may_play(state, action, error))
        return false;
    if (!qp_setup_is_open(state->setup, at))
        return qp_refuse(error, _("%d,%d is not a playable cell"), at.x, at.y);
    if (action.verb == QP_REVERSI_CAST)
        return qp_skill_may_aim(state, qp_setup_cast_of(state->setup, action.ref), at, error);
    if (qp_state_piece_at(state, at) >= 0)
        return qp_refuse(error, _("%d,%d is taken"), at.x, at.y);
    return qp_lattice_allows(lattice, qp_duel(state)->squares, qp_lattice_square(lattice, at),
                             state->turn) ||
           qp_refuse(error, _("a disc at %d,%d would flip nothing"), at.x, at.y);
}

static QpAction action_for(const QpState *state, int card)
{
    return (QpAction){is_action_card(state, card) ? QP_REVERSI_CAST : QP_REVERSI_PLACE,
                      .ref = card};
}

/* Appends an action for each cell that takes a card. Without `actions`, says whether any does. */
static bool find_cells(const QpState *state, int card, GArray *actions)
{
    const QpArena *arena = qp_arena(state);
    const guint8 *squares = qp_duel(state)->squares;
    QpAction action = action_for(state, card);

    for (guint i = 0; i < arena->open->len; i++) {
        int square = g_array_index(arena->open, int, i);
        if (action.verb == QP_REVERSI_PLACE &&
            !qp_lattice_allows(&arena->lattice, squares, square, state->turn))
            continue;
        action.to = qp_lattice_cell(&arena->lattice, square);
        if (action.verb == QP_REVERSI_CAST &&
            !qp_skill_may_aim(state, qp_setup_cast_of(state->setup, card), action.to, NULL))
            continue;
        if (actions == NULL)
            return true;
        g_array_append_val(actions, action);
    }
    return false;
}

static bool list_plays(const QpState *state, int card, GArray *actions)
{
    return may_play(state, action_for(state, card), NULL) && find_cells(state, card, actions);
}

void qp_reversi_list_plays(const QpState *state, int card, GArray *actions)
{
    list_plays(state, card, actions);
}

static bool list_for_hand(const QpState *state, GArray *actions)
{
    const QpHolding *holding = qp_reversi_holding(state, state->turn);
    const QpDeckPlan *deck = &qp_arena(state)->decks[state->turn];
    bool found = list_plays(state, -1, actions);

    for (int i = 0; !found && i < holding->n_hand; i++) {
        int card = qp_holding_hand(holding, deck)[i];
        found = qp_holding_find(holding, deck, card) == i && list_plays(state, card, actions);
    }
    return found;
}

void qp_reversi_list_actions(const QpState *state, GArray *actions)
{
    list_for_hand(state, actions);
}

/* Whether another deal of the cards that the viewer cannot see could leave nothing to play. */
static bool hidden_cards_matter(const QpState *state, const QpRollScript *script)
{
    const QpDeckPlan *deck = &qp_arena(state)->decks[state->turn];
    int n_unplayable = 0;

    if (deck->order == QP_ORDER_LISTED || (state->turn == script->viewer && !script->has_drawn))
        return false;
    for (int i = 0; i < deck->size; i++)
        n_unplayable += is_action_card(state, deck->cards[i]) &&
                        (qp_duel(state)->has_cast || !find_cells(state, deck->cards[i], NULL));
    return n_unplayable >=
           (deck->order == QP_ORDER_RANDOM ? 1 : qp_reversi_holding(state, state->turn)->n_hand);
}

/* A side with nowhere to place passes, whatever it could cast. */
bool qp_reversi_can_play(const QpState *state)
{
    const QpArena *arena = qp_arena(state);
    QpRollScript *script = state->random.script;

    if (script != NULL && hidden_cards_matter(state, script))
        script->depends_on_hidden_cards = true;
    for (guint i = 0; i < arena->open->len; i++) {
        if (qp_lattice_allows(&arena->lattice, qp_duel(state)->squares,
                              g_array_index(arena->open, int, i), state->turn))
            return list_for_hand(state, NULL);
    }
    return false;
}
