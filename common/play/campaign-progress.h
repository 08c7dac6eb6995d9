/* How far a player has come with the levels of a collection. */
#pragma once

#include "formats/collection.h"
#include "formats/progress.h"

QpLevelResult qp_campaign_level_result(QpProgress *progress, const QpCollection *collection,
                                       guint index);

/* In a game that is played in order, a level waits for the one before it. */
bool qp_campaign_level_is_locked(QpProgress *progress, const QpCollection *collection, guint index);

/* Whether every level that can be won has been. */
bool qp_campaign_is_complete(QpProgress *progress, const QpCollection *collection);

/* What a list says beside a level; perhaps nothing. `level` is NULL if it cannot be opened. */
char *qp_campaign_describe_level(QpProgress *progress, const QpCollection *collection, guint index,
                                 const QpLevel *level);
