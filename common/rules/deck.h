/* A side's draw pile, hand and discards, kept inside a state. Any game with cards uses these. */
#pragma once

#include "rules/random.h"
#include "rules/setup.h"

/* A deck as a side has it; it does not change during a game. */
typedef struct {
    int *cards; /* one for each copy, as listed */
    int size;
    int order;
    bool reshuffles;
    int hand_capacity;
} QpDeckSetup;

/* In a hand, the card of a fallen unit. It cannot be played, and does not count. */
#define QP_FALLEN_CARD(card) (-1 - (card))

typedef struct {
    int n_pile, n_discards, n_hand;
    int cards[]; /* the pile, top last, and the discards, `size` each; then the hand */
} QpDeckState;

/* The side may have no deck. `fallen` is how many fallen cards to leave room for. */
QpDeckSetup qp_deck_compile(const QpSetup *setup, int side, int fallen);
gsize qp_deck_state_size(const QpDeckSetup *deck);

static inline int *qp_deck_state_hand(const QpDeckState *self, const QpDeckSetup *deck)
{
    return (int *)self->cards + 2 * (gsize)deck->size;
}

void qp_deck_state_start(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random);

void qp_deck_state_draw(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random, int count);
void qp_deck_state_draw_up_to(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random,
                              int count);

/* The first place of a card in the hand, or -1. */
int qp_deck_state_find_in_hand(const QpDeckState *self, const QpDeckSetup *deck, int card);

/* Takes the first such card from the hand, to the discards or out of the deck for good. */
void qp_deck_state_spend(QpDeckState *self, const QpDeckSetup *deck, int card, bool discard);
void qp_deck_state_add_fallen(QpDeckState *self, const QpDeckSetup *deck, int card);

/* Deals the pile again, and the hand too if it is hidden, in a way that owes nothing to their
 * order. */
void qp_deck_state_redeal_hidden(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random,
                                 bool hand_too);
