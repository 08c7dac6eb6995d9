/* The cards that a player has won, and may take into a later level of the game. */
#pragma once

#include "formats/collection.h"
#include "formats/progress.h"

typedef struct {
    const QpCard *card; /* in the level */
    int n_own, n_won;   /* copies in the level's deck, and from earlier levels */
    int n_chosen;
} QpCardReward;

/*
 * The QpCardReward to choose from for a level of a game, which gains the definitions that it lacks.
 * All of its own deck is chosen, and what else there is room for. NULL if there is nothing to
 * choose.
 */
GArray *qp_card_rewards_gather(const QpCollection *campaign, const QpProgress *progress,
                               guint index, QpLevel *level);

int qp_card_rewards_count_chosen(const GArray *card_rewards);

/* The most cards that may be chosen. */
int qp_card_rewards_limit(const QpLevel *level);

/* Gives the level's first side the chosen cards as its deck. */
void qp_card_rewards_apply(const GArray *card_rewards, QpLevel *level);
