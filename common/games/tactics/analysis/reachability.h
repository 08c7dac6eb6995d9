/* The most that could ever happen in a battle, with the benefit of every doubt. */
#pragma once

#include "grid/distances.h"
#include "games/tactics/rules/tactics.h"

/* The most that any unit or card of some sides could do. */
typedef struct {
    QpGrid grid;
    const guint16 *costs;
    int speed;
    int range; /* without what the ground adds */
    bool goes_anywhere, hits_anywhere, can_hurt, shoves;
} QpPowers;

typedef struct {
    const QpState *start;
    guint16 *costs;         /* for each cell, the least that it could come to cost */
    QpPowers ours, theirs;  /* of the first side's team, and of all the others */
    QpDistances *ground;    /* where that team could ever stand, or NULL for anywhere */
    const char **obstacles; /* for each cue, why it can never fire, or NULL if it may */
} QpProspect;

QpProspect qp_prospect_of(const QpState *start);
void qp_prospect_clear(QpProspect *self);

bool qp_prospect_is_open(const QpProspect *self, QpCell cell);

/* Whether some crate could be pushed to a cell, if there were no other pieces. */
bool qp_prospect_brings_crate_to(const QpProspect *self, QpCell goal);

/* The most that skills of the ground could add to the range of a unit on a cell. */
int qp_prospect_range_from_ground(const QpProspect *self, QpCell cell);

/* A QpStepCost for QpPowers. */
int qp_powers_walking_cost(QpCell cell, gconstpointer powers);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpProspect, qp_prospect_clear)
