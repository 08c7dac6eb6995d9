/* The most that could ever happen in a battle, with the benefit of every doubt. */
#pragma once

#include "games/tactics/rules/tactics.h"
#include "grid/distances.h"

/* The most that any unit or card of some sides could do. */
typedef struct {
    QpGrid grid;
    const guint16 *costs;
    int speed;
    int range; /* without what the ground adds */
    bool goes_anywhere, hits_anywhere, can_hurt, moves_pieces;
} QpTeamAbilities;

typedef struct {
    const QpState *start;
    guint16 *costs;               /* for each cell, the least that it could come to cost */
    QpTeamAbilities ours, theirs; /* of the first side's team, and of all the others */
    QpDistances *ground;          /* where that team could ever stand, or NULL for anywhere */
    const char **dead_reasons;    /* for each cue, why it can never fire, or NULL if it may */
} QpReachability;

QpReachability qp_reachability_of(const QpState *start);
void qp_reachability_clear(QpReachability *self);

bool qp_reachability_is_open(const QpReachability *self, QpCell cell);

/* Whether some crate could be pushed to a cell, if there were no other pieces. */
bool qp_reachability_brings_crate_to(const QpReachability *self, QpCell goal);

/* The most that skills of the ground could add to the range of a unit on a cell. */
int qp_reachability_range_from_ground(const QpReachability *self, QpCell cell);

/* A QpStepCost for QpTeamAbilities. */
int qp_team_abilities_walking_cost(QpCell cell, gconstpointer powers);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpReachability, qp_reachability_clear)
