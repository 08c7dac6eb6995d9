/* Finds all errors and warnings of a level. The editor and `qipan validate` both use it. */
#pragma once

#include "analysis/replay-limit.h"
#include "base/cancel-flag.h"
#include "formats/collection.h"

typedef struct {
    guint replayed;
    guint won;
    guint scripted;  /* wins that name no computer, or whose replies differ from the computer's */
    guint found;     /* wins that the solver found */
    guint unchecked; /* wins whose replies could not be compared with the computer's in time */
} QpSolutionTally;

void qp_solution_tally_add(QpSolutionTally *self, QpSolutionTally more);

/* What to check besides errors. */
typedef struct {
    bool warns;                 /* Warns of what is unused, unreachable or not proved winnable. */
    bool simulates;             /* Simulates a level that expects a win rate. */
    double seconds_to_solve;    /* the time to search a level that no recording wins, or 0 */
    const QpCancelFlag *cancel; /* or NULL */

    /* The time to compare replies with the computer's, or 0 for no limit. */
    double seconds_for_replies;

    QpReplayLimit *replay_limit; /* shared by the levels of a file, or NULL to use a new one */
    gint64 nodes_to_solve;       /* if not 0, limits the search in place of `seconds_to_solve` */
} QpValidateOptions;

/* Adds a level's problems and, if it can be played, replays every solution. */
QpSolutionTally qp_validate_level(const QpLevel *level, QpValidateOptions options,
                                  QpProblems *problems);

/* Adds the problems of a file and of all its levels. */
void qp_validate_collection(const QpCollection *collection, QpValidateOptions options,
                            QpProblems *problems);

/* Adds the problems of a game.xml itself, without those of its levels. */
void qp_validate_campaign_file(const QpCollection *campaign, QpProblems *problems);
