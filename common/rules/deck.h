/*
 * Decks: a side's draw pile, hand and discards. A card is a position in the level's index, of the
 * type that the game's decks hold.
 */
#pragma once

#include "rules/random.h"
#include "rules/setup.h"

/* The part of a side's deck that never changes during a match. */
typedef struct {
    int *cards; /* one entry for each copy, in file order */
    int size;
    int order;       /* QP_ORDER_LISTED, QP_ORDER_SHUFFLED or QP_ORDER_RANDOM */
    bool reshuffles; /* The discards become the pile when that runs out. */
    int hand_capacity;
} QpDeckSetup;

/*
 * Encodes the card of a fallen unit, as a hand holds it, or decodes it again. Such a card is only
 * shown: it cannot be played and does not count toward the hand's size.
 */
#define QP_FALLEN_CARD(card) (-1 - (card))

/* Where a side's cards are. It lies in a state's data, and its size depends on the deck. */
typedef struct {
    int n_pile, n_discards, n_hand;
    int cards[]; /* `size` entries for the pile (top last), as many for discards, then the hand */
} QpDeckState;

/*
 * Compiles a side's deck, which is empty if the side has none. The hand gets room for `fallen`
 * cards of fallen units. The caller frees `cards`.
 */
QpDeckSetup qp_deck_compile(const QpSetup *setup, int side, int fallen);

/* Returns how many bytes the deck's QpDeckState takes. */
gsize qp_deck_state_size(const QpDeckSetup *deck);

/* Returns the `n_hand` cards of the hand. Those of fallen units come last. */
static inline int *qp_deck_state_hand(const QpDeckState *self, const QpDeckSetup *deck)
{
    return (int *)self->cards + 2 * (gsize)deck->size;
}

/* Puts every card on the pile, shuffled if the deck asks for that. */
void qp_deck_state_start(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random);

/* Draws `count` cards, or as many as are left. */
void qp_deck_state_draw(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random, int count);

/* Draws until the hand has `count` playable cards, or none is left. */
void qp_deck_state_draw_up_to(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random,
                              int count);

/* Returns the first position of a card in the hand, or -1. */
int qp_deck_state_find_in_hand(const QpDeckState *self, const QpDeckSetup *deck, int card);

/*
 * Takes a card out of the hand. It goes to the discards if `discard` is set, or else leaves the
 * deck.
 */
void qp_deck_state_spend(QpDeckState *self, const QpDeckSetup *deck, int card, bool discard);

/* Adds a fallen unit's card to the end of the hand. */
void qp_deck_state_add_fallen(QpDeckState *self, const QpDeckSetup *deck, int card);

/*
 * Deals the pile again, together with the hand if `hand_too` is set. The result does not depend on
 * how those cards lay before, so a search in it learns nothing secret.
 */
void qp_deck_state_redeal_hidden(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random,
                                 bool hand_too);
