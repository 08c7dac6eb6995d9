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
    const QpDeck *record =
        qp_as_deck(qp_index_look_up(index, &qp_deck_type, qp_setup_side(setup, side)->deck));
    if (record == NULL)
        return (QpDeckSetup){.order = QP_ORDER_LISTED, .hand_capacity = fallen};

    QpDeckSetup deck = {g_new(int, qp_deck_size(record)), 0, record->order, record->reshuffle};
    for (guint i = 0; i < qp_record_n_children(&record->named.record); i++) {
        const QpDeckEntry *entry = record->named.record.children->pdata[i];
        for (int copy = 0; copy < entry->count; copy++)
            deck.cards[deck.size++] =
                qp_index_find(index, setup->game_type->deck_entry_type, entry->ref);
    }
    deck.hand_capacity =
        fallen + (deck.order == QP_ORDER_RANDOM ? ENDLESS_HAND_CAPACITY : deck.size);
    return deck;
}

gsize qp_deck_state_size(const QpDeckSetup *deck)
{
    return sizeof(QpDeckState) + (gsize)(2 * deck->size + deck->hand_capacity) * sizeof(int);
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

/* Makes the pile from `cards`, with the first on top unless the deck is shuffled. */
static void stack_pile(QpDeckState *self, const QpDeckSetup *deck, const int *cards, int count,
                       QpRandom *random)
{
    self->n_pile = count;
    for (int i = 0; i < count; i++)
        self->cards[count - 1 - i] = cards[i];
    if (deck->order == QP_ORDER_SHUFFLED)
        shuffle(self->cards, count, random);
}

void qp_deck_state_start(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random)
{
    stack_pile(self, deck, deck->cards, deck->size, random);
}

static void remove_from_hand(QpDeckState *self, const QpDeckSetup *deck, int position)
{
    int *hand = qp_deck_state_hand(self, deck);
    memmove(hand + position, hand + position + 1,
            (gsize)(--self->n_hand - position) * sizeof *hand);
    hand[self->n_hand] = 0;
}

/* Drops the oldest fallen card if the hand is full. Returns whether there is room for a card. */
static bool make_room(QpDeckState *self, const QpDeckSetup *deck)
{
    for (int i = 0; self->n_hand == deck->hand_capacity && i < self->n_hand; i++) {
        if (qp_deck_state_hand(self, deck)[i] < 0)
            remove_from_hand(self, deck, i);
    }
    return self->n_hand < deck->hand_capacity;
}

static int count_living(const QpDeckState *self, const QpDeckSetup *deck)
{
    int count = 0;
    while (count < self->n_hand && qp_deck_state_hand(self, deck)[count] >= 0)
        count++;
    return count;
}

/* Draws one card. Returns false if there is none to draw, or no room for it. */
static bool draw(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random)
{
    if (self->n_pile == 0 && deck->reshuffles) {
        stack_pile(self, deck, self->cards + deck->size, self->n_discards, random);
        self->n_discards = 0;
    }
    int living = count_living(self, deck);
    bool endless = deck->order == QP_ORDER_RANDOM;
    if (self->n_pile == 0 || (endless && living == ENDLESS_HAND_CAPACITY) || !make_room(self, deck))
        return false;

    if (random->script != NULL)
        random->script->has_drawn = true;

    /* Fallen cards stay at the end. */
    int *hand = qp_deck_state_hand(self, deck);
    memmove(hand + living + 1, hand + living, (gsize)(self->n_hand++ - living) * sizeof *hand);
    hand[living] =
        endless ? deck->cards[qp_random_below(random, deck->size)] : self->cards[--self->n_pile];
    return true;
}

void qp_deck_state_draw(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random, int count)
{
    while (count > 0 && draw(self, deck, random))
        count--;
}

void qp_deck_state_draw_up_to(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random,
                              int count)
{
    qp_deck_state_draw(self, deck, random, count - count_living(self, deck));
}

int qp_deck_state_find_in_hand(const QpDeckState *self, const QpDeckSetup *deck, int card)
{
    for (int i = 0; i < self->n_hand; i++) {
        if (qp_deck_state_hand(self, deck)[i] == card)
            return i;
    }
    return -1;
}

void qp_deck_state_spend(QpDeckState *self, const QpDeckSetup *deck, int card, bool discard)
{
    remove_from_hand(self, deck, qp_deck_state_find_in_hand(self, deck, card));
    if (discard && deck->order != QP_ORDER_RANDOM)
        self->cards[deck->size + self->n_discards++] = card;
}

void qp_deck_state_add_fallen(QpDeckState *self, const QpDeckSetup *deck, int card)
{
    if (make_room(self, deck))
        qp_deck_state_hand(self, deck)[self->n_hand++] = QP_FALLEN_CARD(card);
}

static int compare_cards(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

void qp_deck_state_redeal_hidden(QpDeckState *self, const QpDeckSetup *deck, QpRandom *random,
                                 bool hand_too)
{
    int *hand = qp_deck_state_hand(self, deck);
    int hidden = hand_too && deck->order != QP_ORDER_LISTED ? count_living(self, deck) : 0;

    if (deck->order == QP_ORDER_SHUFFLED) {
        memcpy(self->cards + self->n_pile, hand, (gsize)hidden * sizeof *hand);
        qsort(self->cards, (gsize)self->n_pile + (gsize)hidden, sizeof *hand, compare_cards);
        shuffle(self->cards, self->n_pile + hidden, random);
        memcpy(hand, self->cards + self->n_pile, (gsize)hidden * sizeof *hand);
        return;
    }
    for (int i = 0; i < hidden; i++)
        hand[i] = deck->cards[qp_random_below(random, deck->size)];
}
