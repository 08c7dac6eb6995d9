/* Lists the legal actions of Reversi, and explains why others are refused. */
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
    if (qp_deck_state_find_in_hand(qp_reversi_deck_state(state, side),
                                   &qp_reversi_setup(state)->decks[side], action.ref) < 0)
        return qp_refuse(error, _("that card is not in the hand"));
    if (casts != is_action_card(state, action.ref))
        return qp_refuse(error, "%s",
                         casts ? _("that card is a character; place it")
                               : _("that is an action card; cast it"));
    return !(casts && qp_reversi_state(state)->has_cast) ||
           qp_refuse(error, _("a side casts only one card in a turn"));
}

bool qp_reversi_allows(const QpState *state, QpAction action, GError **error)
{
    const QpMailbox *mailbox = &qp_reversi_setup(state)->mailbox;
    QpCell at = action.to;

    if (action.verb != QP_REVERSI_PLACE && action.verb != QP_REVERSI_CAST)
        return qp_refuse(error, _("there is no such action"));
    if (!may_play(state, action, error))
        return false;
    if (!qp_setup_is_open(state->setup, at))
        return qp_refuse_at(error, N_("nothing can go there"), _("%d,%d is not a playable cell"),
                            at.x, at.y);
    if (action.verb == QP_REVERSI_CAST)
        return qp_skill_may_aim(state, qp_setup_card_skill(state->setup, action.ref), at, error);
    if (qp_state_piece_at(state, at) >= 0)
        return qp_refuse_at(error, N_("that cell is taken"), _("%d,%d is taken"), at.x, at.y);
    return qp_mailbox_allows(mailbox, qp_reversi_state(state)->squares,
                             qp_mailbox_square(mailbox, at), state->turn) ||
           qp_refuse_at(error, N_("a disc there would flip nothing"),
                        _("a disc at %d,%d would flip nothing"), at.x, at.y);
}

static QpAction action_for(const QpState *state, int card)
{
    return (QpAction){is_action_card(state, card) ? QP_REVERSI_CAST : QP_REVERSI_PLACE,
                      .ref = card};
}

/*
 * Appends an action for each cell where a card can be played, and returns false. If `actions` is
 * NULL, it returns whether there is such a cell instead.
 */
static bool find_cells(const QpState *state, int card, GArray *actions)
{
    const QpReversiSetup *reversi_setup = qp_reversi_setup(state);
    const guint8 *squares = qp_reversi_state(state)->squares;
    QpAction action = action_for(state, card);

    for (guint i = 0; i < reversi_setup->open->len; i++) {
        int square = g_array_index(reversi_setup->open, int, i);
        if (action.verb == QP_REVERSI_PLACE &&
            !qp_mailbox_allows(&reversi_setup->mailbox, squares, square, state->turn))
            continue;
        action.to = qp_mailbox_cell(&reversi_setup->mailbox, square);
        if (action.verb == QP_REVERSI_CAST &&
            !qp_skill_may_aim(state, qp_setup_card_skill(state->setup, card), action.to, NULL))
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
    const QpDeckState *deck_state = qp_reversi_deck_state(state, state->turn);
    const QpDeckSetup *deck = &qp_reversi_setup(state)->decks[state->turn];
    bool found = list_plays(state, -1, actions);

    for (int i = 0; !found && i < deck_state->n_hand; i++) {
        int card = qp_deck_state_hand(deck_state, deck)[i];
        found = qp_deck_state_find_in_hand(deck_state, deck, card) == i &&
                list_plays(state, card, actions);
    }
    return found;
}

void qp_reversi_list_actions(const QpState *state, GArray *actions)
{
    list_for_hand(state, actions);
}

/* Returns whether another deal of the hidden cards could leave the side with nothing to play. */
static bool hidden_cards_matter(const QpState *state, const QpRollScript *script)
{
    const QpDeckSetup *deck = &qp_reversi_setup(state)->decks[state->turn];
    int n_unplayable = 0;

    if (deck->order == QP_ORDER_LISTED || (state->turn == script->viewer && !script->has_drawn))
        return false;
    for (int i = 0; i < deck->size; i++)
        n_unplayable +=
            is_action_card(state, deck->cards[i]) &&
            (qp_reversi_state(state)->has_cast || !find_cells(state, deck->cards[i], NULL));
    return n_unplayable >=
           (deck->order == QP_ORDER_RANDOM ? 1 : qp_reversi_deck_state(state, state->turn)->n_hand);
}

/* A side that cannot place a disc must pass, even if it could cast a card. */
bool qp_reversi_can_play(const QpState *state)
{
    const QpReversiSetup *reversi_setup = qp_reversi_setup(state);
    QpRollScript *script = state->random.script;

    if (script != NULL && hidden_cards_matter(state, script))
        script->depends_on_hidden_cards = true;
    for (guint i = 0; i < reversi_setup->open->len; i++) {
        if (qp_mailbox_allows(&reversi_setup->mailbox, qp_reversi_state(state)->squares,
                              g_array_index(reversi_setup->open, int, i), state->turn))
            return list_for_hand(state, NULL);
    }
    return false;
}
