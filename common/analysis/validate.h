/* Everything that can be said against a level. The editor and CI both ask here. */
#pragma once

#include "analysis/replay-limit.h"
#include "base/cancel-flag.h"
#include "formats/collection.h"

typedef struct {
    guint replayed;
    guint won;
    guint scripted;  /* the wins that name no computer, or one that now replies otherwise */
    guint found;     /* by search */
    guint unchecked; /* wins whose replies there was no time to compare with the computer's */
} QpSolutionTally;

void qp_solution_tally_add(QpSolutionTally *self, QpSolutionTally more);

/* How far to go beyond the faults. */
typedef struct {
    bool warns;                  /* on what is unused, out of reach or not proved */
    bool simulates;              /* a level that expects a win rate */
    double seconds_to_solve;     /* a level that no recording proves, or 0 */
    const QpCancelFlag *cancel;  /* or NULL */
    double seconds_for_replies;  /* to compare them with the computer's, or 0 for no limit */
    QpReplayLimit *replay_limit; /* that the levels of a file share, or NULL for a new one */
    gint64 nodes_to_solve; /* if not 0, the limit of that search, in place of `seconds_to_solve` */
} QpValidateOptions;

/* Finds the faults and, if the level can be played, replays every solution. */
QpSolutionTally qp_validate_level(const QpLevel *level, QpValidateOptions options,
                                  QpProblems *problems);

/* The faults of a game.xml itself, without those of its levels. */
void qp_validate_campaign_file(const QpCollection *game, QpProblems *problems);
