/* How far a player has come with the levels of a collection. */
#pragma once

#include "formats/collection.h"
#include "formats/progress.h"

QpLevelResult qp_campaign_level_result(QpProgress *progress, const QpCollection *collection,
                                       guint index);

/* Returns whether a campaign that is played in order still needs the level before this one. */
bool qp_campaign_level_is_locked(QpProgress *progress, const QpCollection *collection, guint index);

/* Returns whether at least one level has been won, and all the others that are not endless too. */
bool qp_campaign_is_complete(QpProgress *progress, const QpCollection *collection);

/*
 * Returns a level's note in the list, which may be empty. `level` is NULL if it cannot be opened.
 */
char *qp_campaign_describe_level(QpProgress *progress, const QpCollection *collection, guint index,
                                 const QpLevel *level);
