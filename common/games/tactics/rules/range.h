/* How far attacks and skills carry. */
#pragma once

#include "games/tactics/rules/interrupt.h"
#include "games/tactics/rules/tactics.h"
#include "grid/distances.h"

typedef struct {
    int least, most;
    bool ignores_sight;
} QpRange;

/* Of its attack, from where it is. */
QpRange qp_range_of_unit(const QpState *state, int unit);

static inline QpRange qp_range_of_skill(const QpSkill *skill)
{
    return (QpRange){skill->min_range, skill->range, skill->ignores_sight};
}

static inline bool qp_range_covers(const QpState *state, QpRange range, QpCell from, QpCell to)
{
    int distance = qp_grid_distance(state->setup->grid.kind, from, to);
    return distance >= range.least && distance <= range.most &&
           (range.ignores_sight || qp_state_has_line_of_sight(state, from, to));
}

/* The steps from the nearest of some cells, through anything, up to `most`. */
QpDistances *qp_range_distances(QpGrid grid, const GArray *origins, int most);

/*
 * Each QpCell of the board that a range covers from one of `origins`. Where nothing blocks sight
 * and the range begins at 1, that includes the origins themselves.
 */
GArray *qp_range_list_covered(const QpState *state, QpRange range, const GArray *origins,
                              QpInterrupt interrupt);

/* Whether the unit's attack carries from its cell to another. */
bool qp_tactics_in_range(const QpState *state, int unit, QpCell to);

/* Whether the level lets one unit attack another at all. */
bool qp_tactics_may_target(const QpState *state, int unit, int target);

/* An enemy in range of `from` that has to be attacked rather than `target`, or -1. */
int qp_tactics_taunter(const QpState *state, int unit, QpCell from, QpRange range, int target);
