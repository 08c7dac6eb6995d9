/* Which cells an attack or a skill can reach, given its range and the line of sight. */
#pragma once

#include "games/tactics/rules/interrupt.h"
#include "games/tactics/rules/tactics.h"
#include "grid/distances.h"

/* The distances at which something can be aimed, both included. */
typedef struct {
    int least, most;
    bool ignores_sight;
} QpRange;

/* Returns the range of a unit's attack on its current cell. */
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

/* Returns each cell's distance from the nearest origin, up to `most`, ignoring all obstacles. */
QpDistances *qp_range_distances(QpGrid grid, const GArray *origins, int most);

/*
 * Returns each QpCell of the board that is in range of an origin. If sight plays no part and the
 * least distance is at most 1, the origins themselves are included.
 */
GArray *qp_range_list_covered(const QpState *state, QpRange range, const GArray *origins,
                              QpInterrupt interrupt);

/* Returns whether a unit has an attack that reaches a cell from where it stands. */
bool qp_tactics_in_range(const QpState *state, int unit, QpCell to);

/* Returns whether a piece is an enemy of a unit, or an ally in a level with friendly fire. */
bool qp_tactics_may_target(const QpState *state, int unit, int target);

/* Returns a taunting enemy in range of `from` that must be attacked instead of `target`, or -1. */
int qp_tactics_taunter(const QpState *state, int unit, QpCell from, QpRange range, int target);
