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
    int hand_room;
} QpDeckPlan;

/* In a hand, the card of a fallen unit. It cannot be played, and does not count. */
#define QP_FALLEN(card) (-1 - (card))

typedef struct {
    int n_pile, n_discards, n_hand;
    int cards[]; /* the pile, top last, and the discards, `size` each; then the hand */
} QpHolding;

/* The side may have no deck. `fallen` is how many fallen cards to leave room for. */
QpDeckPlan qp_deck_plan(const QpSetup *setup, int side, int fallen);
gsize qp_holding_size(const QpDeckPlan *plan);

static inline int *qp_holding_hand(const QpHolding *self, const QpDeckPlan *plan)
{
    return (int *)self->cards + 2 * (gsize)plan->size;
}

void qp_holding_start(QpHolding *self, const QpDeckPlan *plan, QpRandom *random);

void qp_holding_draw_some(QpHolding *self, const QpDeckPlan *plan, QpRandom *random, int count);
void qp_holding_draw_up_to(QpHolding *self, const QpDeckPlan *plan, QpRandom *random, int count);

/* The first place of a card in the hand, or -1. */
int qp_holding_find(const QpHolding *self, const QpDeckPlan *plan, int card);

/* Takes the first such card from the hand, to the discards or out of the deck for good. */
void qp_holding_spend(QpHolding *self, const QpDeckPlan *plan, int card, bool discard);
void qp_holding_add_fallen(QpHolding *self, const QpDeckPlan *plan, int card);

/* Deals the pile again, and the hand too if it is hidden, in a way that owes nothing to their
 * order. */
void qp_holding_conceal(QpHolding *self, const QpDeckPlan *plan, QpRandom *random, bool hand_too);
