/* Matches the cards that a level awards with those that a player's progress holds for it. */
#pragma once

#include "formats/progress.h"
#include "model/level.h"

/* Both of these return a table from a card's id to a number of copies. */

/* Adds up QpAward by card. */
GHashTable *qp_awards_sum(const GPtrArray *awards);

/*
 * What the player owns of the cards that a level awards. `campaign` and `key` name it in the
 * progress. A won card that the level no longer awards stands for one that it awards in its place.
 */
GHashTable *qp_awards_owned(const QpLevel *level, const QpProgress *progress, const char *campaign,
                            const char *key);

/*
 * The QpAward to record after a win: one for each card that the level awards, under its saved id,
 * with the greater of the copies that are `owned` and those just `won`.
 */
GPtrArray *qp_awards_to_record(const QpLevel *level, GHashTable *owned, const GPtrArray *won);

static inline int qp_awards_count(GHashTable *copies, const char *card)
{
    return copies != NULL ? GPOINTER_TO_INT(g_hash_table_lookup(copies, card)) : 0;
}
