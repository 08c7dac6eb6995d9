#include "rules/deck.h"

#include "model/check-definitions.h"

#include <stdlib.h>
#include <string.h>

enum {
    ENDLESS_HAND_CAPACITY = 100,
};

QpDeckSetup qp_deck_compile(const QpSetup *setup, int side, int fallen)
{
    const QpIndex *index = setup->index;
    const QpDeck *deck =
        qp_as_deck(qp_index_look_up(index, &qp_deck_type, qp_setup_side(setup, side)->deck));
    if (deck == NULL)
        return (QpDeckSetup){.order = QP_ORDER_LISTED, .hand_capacity = fallen};

    QpDeckSetup plan = {g_new(int, qp_deck_size(deck)), 0, deck->order, deck->reshuffle};
    for (guint i = 0; i < qp_record_n_children(&deck->named.record); i++) {
        const QpDeckEntry *entry = deck->named.record.children->pdata[i];
        for (int copy = 0; copy < entry->count; copy++)
            plan.cards[plan.size++] =
                qp_index_find(index, setup->game_type->deck_entry_type, entry->ref);
    }
    plan.hand_capacity =
        fallen + (plan.order == QP_ORDER_RANDOM ? ENDLESS_HAND_CAPACITY : plan.size);
    return plan;
}

gsize qp_deck_state_size(const QpDeckSetup *plan)
{
    return sizeof(QpDeckState) + (gsize)(2 * plan->size + plan->hand_capacity) * sizeof(int);
}

static void shuffle(int *cards, int count, QpRandom *random)
{
    for (int i = count - 1; i > 0; i--) {
        int other = qp_random_below(random, i + 1);
        int card = cards[i];
        cards[i] = cards[other];
        cards[other] = card;
    }
}

/* Makes a pile from cards that are given first to last. */
static void stack_pile(QpDeckState *self, const QpDeckSetup *plan, const int *cards, int count,
                       QpRandom *random)
{
    self->n_pile = count;
    for (int i = 0; i < count; i++)
        self->cards[count - 1 - i] = cards[i];
    if (plan->order == QP_ORDER_SHUFFLED)
        shuffle(self->cards, count, random);
}

void qp_deck_state_start(QpDeckState *self, const QpDeckSetup *plan, QpRandom *random)
{
    stack_pile(self, plan, plan->cards, plan->size, random);
}

static void remove_from_hand(QpDeckState *self, const QpDeckSetup *plan, int position)
{
    int *hand = qp_deck_state_hand(self, plan);
    memmove(hand + position, hand + position + 1,
            (gsize)(--self->n_hand - position) * sizeof *hand);
    hand[self->n_hand] = 0;
}

/* A full hand forgets its oldest fallen card. */
static bool make_room(QpDeckState *self, const QpDeckSetup *plan)
{
    for (int i = 0; self->n_hand == plan->hand_capacity && i < self->n_hand; i++) {
        if (qp_deck_state_hand(self, plan)[i] < 0)
            remove_from_hand(self, plan, i);
    }
    return self->n_hand < plan->hand_capacity;
}

static int count_living(const QpDeckState *self, const QpDeckSetup *plan)
{
    int count = 0;
    while (count < self->n_hand && qp_deck_state_hand(self, plan)[count] >= 0)
        count++;
    return count;
}

/* Returns false if there is nothing to draw. */
static bool draw(QpDeckState *self, const QpDeckSetup *plan, QpRandom *random)
{
    if (self->n_pile == 0 && plan->reshuffles) {
        stack_pile(self, plan, self->cards + plan->size, self->n_discards, random);
        self->n_discards = 0;
    }
    int living = count_living(self, plan);
    bool endless = plan->order == QP_ORDER_RANDOM;
    if (self->n_pile == 0 || (endless && living == ENDLESS_HAND_CAPACITY) || !make_room(self, plan))
        return false;

    if (random->script != NULL)
        random->script->has_drawn = true;

    /* Fallen cards stay at the end. */
    int *hand = qp_deck_state_hand(self, plan);
    memmove(hand + living + 1, hand + living, (gsize)(self->n_hand++ - living) * sizeof *hand);
    hand[living] =
        endless ? plan->cards[qp_random_below(random, plan->size)] : self->cards[--self->n_pile];
    return true;
}

void qp_deck_state_draw(QpDeckState *self, const QpDeckSetup *plan, QpRandom *random, int count)
{
    while (count > 0 && draw(self, plan, random))
        count--;
}

void qp_deck_state_draw_up_to(QpDeckState *self, const QpDeckSetup *plan, QpRandom *random,
                              int count)
{
    qp_deck_state_draw(self, plan, random, count - count_living(self, plan));
}

int qp_deck_state_find_in_hand(const QpDeckState *self, const QpDeckSetup *plan, int card)
{
    for (int i = 0; i < self->n_hand; i++) {
        if (qp_deck_state_hand(self, plan)[i] == card)
            return i;
    }
    return -1;
}

void qp_deck_state_spend(QpDeckState *self, const QpDeckSetup *plan, int card, bool discard)
{
    remove_from_hand(self, plan, qp_deck_state_find_in_hand(self, plan, card));
    if (discard && plan->order != QP_ORDER_RANDOM)
        self->cards[plan->size + self->n_discards++] = card;
}

void qp_deck_state_add_fallen(QpDeckState *self, const QpDeckSetup *plan, int card)
{
    if (make_room(self, plan))
        qp_deck_state_hand(self, plan)[self->n_hand++] = QP_FALLEN_CARD(card);
}

static int compare_cards(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

void qp_deck_state_redeal_hidden(QpDeckState *self, const QpDeckSetup *plan, QpRandom *random,
                                 bool hand_too)
{
    int *hand = qp_deck_state_hand(self, plan);
    int hidden = hand_too && plan->order != QP_ORDER_LISTED ? count_living(self, plan) : 0;

    if (plan->order == QP_ORDER_SHUFFLED) {
        memcpy(self->cards + self->n_pile, hand, (gsize)hidden * sizeof *hand);
        qsort(self->cards, (gsize)self->n_pile + (gsize)hidden, sizeof *hand, compare_cards);
        shuffle(self->cards, self->n_pile + hidden, random);
        memcpy(hand, self->cards + self->n_pile, (gsize)hidden * sizeof *hand);
        return;
    }
    for (int i = 0; i < hidden; i++)
        hand[i] = plan->cards[qp_random_below(random, plan->size)];
}
