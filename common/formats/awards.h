/* Matches the cards that a level awards with those that a player's progress holds for it. */
#pragma once

#include "formats/progress.h"
#include "model/level.h"

/* The tables here map a card's id to a number of copies. */

/* Adds up an array of QpAward by card. */
GHashTable *qp_awards_sum(const GPtrArray *awards);

/*
 * Returns how many copies the player owns of each card that a level awards. `campaign` and `key`
 * identify the level in the progress. If the author has replaced a card that the player won, its
 * copies count for the new card.
 */
GHashTable *qp_awards_owned(const QpLevel *level, const QpProgress *progress, const char *campaign,
                            const char *key);

/*
 * Returns the QpAward to record after a win: one for each card that the level awards, under its
 * saved id. Its count is the greater of the copies already `owned` and those just `won`.
 */
GPtrArray *qp_awards_to_record(const QpLevel *level, GHashTable *owned, const GPtrArray *won);

static inline int qp_awards_count(GHashTable *copies, const char *card)
{
    return copies != NULL ? GPOINTER_TO_INT(g_hash_table_lookup(copies, card)) : 0;
}
