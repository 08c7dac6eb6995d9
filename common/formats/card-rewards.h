/* The cards that a player has won, and may take into a later level of the campaign. */
#pragma once

#include "formats/collection.h"
#include "formats/progress.h"

typedef struct {
    const QpCard *card; /* in the level */
    int n_own, n_won;   /* copies in the level's deck, and from earlier levels */
    int n_chosen;
} QpCardReward;

/*
 * Returns the QpCardReward to choose from for a level of a campaign, or NULL if there is no choice.
 * The level's own deck starts out chosen, with as many won cards as fit. This adds to `level` any
 * definitions that the won cards need.
 */
GArray *qp_card_rewards_gather(const QpCollection *campaign, const QpProgress *progress,
                               guint index, QpLevel *level);

int qp_card_rewards_count_chosen(const GArray *card_rewards);

/* Returns the choice as the progress stores it: a table from each card's saved id to its copies. */
GHashTable *qp_card_rewards_to_deck(const GArray *card_rewards, const QpLevel *level);

/* Chooses the cards in such a table, as far as the player has them. */
void qp_card_rewards_choose_deck(GArray *card_rewards, const QpLevel *level, GHashTable *deck);

/*
 * Does the same, and also chooses cards that the table does not know, as far as there is room:
 * first those of the level's own deck, and then won ones.
 */
void qp_card_rewards_restore_choice(GArray *card_rewards, const QpLevel *level, GHashTable *deck);

/* Returns the maximum number of cards that may be chosen. */
int qp_card_rewards_limit(const QpLevel *level);

/* Gives the level's first side the chosen cards as its deck. */
void qp_card_rewards_apply(const GArray *card_rewards, QpLevel *level);
