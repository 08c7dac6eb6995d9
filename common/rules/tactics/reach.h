/* Where a unit can go and what it can hit, in the state as it is. */
#pragma once

#include "rules/tactics/path.h"

typedef struct {
    QpDistances *walk; /* includes the start, and allies that are only crossed */
    GArray *moves;     /* each QpCell where a move can end, cheapest first */
} QpReach;

/* How far an attack or a skill carries. */
typedef struct {
    int least, most;
    bool ignores_sight;
} QpRange;

QpRange qp_range_of_unit(const QpState *state, int unit);

static inline QpRange qp_range_of_skill(const QpSkill *skill)
{
    return (QpRange){skill->min_range, skill->range, skill->ignores_sight};
}

static inline bool qp_range_covers(const QpState *state, QpRange range, QpCell from, QpCell to)
{
    int distance = qp_grid_distance(state->setup->grid.kind, from, to);
    return distance >= range.least && distance <= range.most &&
           (range.ignores_sight || qp_ground_sees(state, from, to));
}

/* Where a unit's speed takes it, whatever its phase. */
QpDistances *qp_tactics_walk(const QpState *state, int unit);

/* A unit that has moved reaches only its own cell. */
QpReach *qp_reach_new(const QpState *state, int unit);
void qp_reach_free(QpReach *self);

/* Whether the level has the computer hold a unit in its place; and its reach, given that. */
bool qp_tactics_stays_put(const QpState *state, int unit);
QpReach *qp_reach_new_expected(const QpState *state, int unit);

/* Each QpCell within range of one where the unit can stand, less those where it can stand. */
GArray *qp_reach_threat(const QpReach *self, const QpState *state, int unit);

/* Each QpCell on which an enemy could be attacked: its threat, and those of its moves. */
GArray *qp_reach_danger(const QpReach *self, const QpState *state, int unit);

/* The cheapest cell to stand on that has `target` within range, or QP_NO_CELL. */
QpCell qp_reach_approach(const QpReach *self, const QpState *state, int unit, QpCell target);

/* Whether the unit's attack carries from one cell to another. */
bool qp_tactics_in_range(const QpState *state, int unit, QpCell from, QpCell to);

/* Whether the level lets one unit attack another at all. */
bool qp_tactics_is_fair_game(const QpState *state, int unit, int target);

/* An enemy in range of `from` that has to be attacked rather than `target`, or -1. */
int qp_tactics_taunter(const QpState *state, int unit, QpCell from, int target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpReach, qp_reach_free)
