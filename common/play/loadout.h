/* A level that a player is about to enter, and the cards that they may take into it. */
#pragma once

#include "formats/card-rewards.h"

typedef struct {
    guint index;
    QpSetup *proved; /* with the level's own deck */
    QpLevel *level;  /* with the definitions of the cards that were won */
    GArray *spoils;  /* QpSpoil, or NULL if there is nothing to choose */
} QpOutfit;

/* NULL, with the causes in `problems`, for a level that cannot be played. */
QpOutfit *qp_outfit_new(const QpCollection *collection, QpProgress *progress, guint index,
                        QpProblems *problems);
void qp_outfit_free(QpOutfit *self);

/* The level with the cards that are chosen, or NULL. */
QpSetup *qp_outfit_deal(const QpOutfit *self, QpProblems *problems);

/* Chooses as was chosen then. NULL, with the choice as it was, if the position no longer fits. */
QpSetup *qp_outfit_deal_as(QpOutfit *self, const QpBookmark *bookmark);
