/* A level that a player is about to enter, and the cards that they may take into it. */
#pragma once

#include "formats/card-rewards.h"

typedef struct {
    guint index;
    QpSetup *solution_setup; /* with the level's own deck */
    QpLevel *level;          /* with the definitions of the cards that were won */
    GArray *card_rewards;    /* QpCardReward, or NULL if there is nothing to choose */
} QpLoadout;

/*
 * Starts from the deck that the player last chose for the level, if there is one. Returns NULL,
 * with the causes in `problems`, for a level that cannot be played.
 */
QpLoadout *qp_loadout_new(const QpCollection *collection, QpProgress *progress, guint index,
                          QpProblems *problems);
void qp_loadout_free(QpLoadout *self);

/* Sets how many copies to take of the card at a position in `card_rewards`, at most all of them. */
void qp_loadout_choose(QpLoadout *self, guint position, int copies);

/* Returns whether the chosen cards are within the level's limit. */
bool qp_loadout_is_legal(const QpLoadout *self);

/* Compiles the level with the chosen cards as its deck. Returns NULL if that has errors. */
QpSetup *qp_loadout_set_up(const QpLoadout *self, QpProblems *problems);

/*
 * Chooses the cards of a saved match, and compiles the level with them. Returns NULL, and leaves
 * the choice alone, if the saved match no longer fits the level.
 */
QpSetup *qp_loadout_set_up_saved(QpLoadout *self, const QpSavedMatch *saved);
