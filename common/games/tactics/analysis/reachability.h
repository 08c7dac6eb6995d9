/*
 * An optimistic analysis of a Tactics level: upper bounds on where units can go and what they can
 * do.
 */
#pragma once

#include "games/tactics/rules/tactics.h"
#include "grid/distances.h"

/* Upper bounds on what any unit or card of some sides can do. */
typedef struct {
    QpGrid grid;
    const guint16 *costs;
    int speed, jump;
    int range; /* without what terrain adds */
    bool goes_anywhere, hits_anywhere, can_hurt, moves_pieces;
} QpTeamAbilities;

typedef struct {
    const QpState *start;
    guint16 *costs;               /* for each cell, the lowest step cost that it could ever have */
    QpTeamAbilities ours, theirs; /* of the first side's team, and of all other sides */
    QpDistances *reachable;       /* where our team could ever stand, or NULL for anywhere */
    const char **dead_reasons; /* for each level event, why it can never fire, or NULL if it may */
} QpReachability;

QpReachability qp_reachability_of(const QpState *start);
void qp_reachability_clear(QpReachability *self);

bool qp_reachability_is_open(const QpReachability *self, QpCell cell);

/* Whether some crate could be pushed to a cell, if there were no other pieces. */
bool qp_reachability_brings_crate_to(const QpReachability *self, QpCell goal);

/* Returns the most that terrain skills could add to the range of a unit on a cell. */
int qp_reachability_range_from_terrain(const QpReachability *self, QpCell cell);

/* Returns the cost of walking to each cell from the nearest of some QpCell, with some abilities. */
QpDistances *qp_reachability_walk(const QpReachability *self, const QpTeamAbilities *abilities,
                                  const GArray *starts);

/* A QpStepCost whose data is a QpTeamAbilities. */
int qp_team_abilities_walking_cost(QpCell cell, gconstpointer abilities);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpReachability, qp_reachability_clear)
