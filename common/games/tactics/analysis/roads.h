/* Discounts a unit's distances for terrain that makes it faster, such as a road. */
#pragma once

#include "games/tactics/analysis/influence-map.h"

enum {
    QP_STEP_FRACTIONS = 12,
};

/*
 * It is all zero if terrain does not affect speed, and is valid until the influence map is next
 * used.
 */
typedef struct {
    QpReach *reach;
    int min_speed; /* the lowest speed that the unit would have after any of its moves */

    /* In QP_STEP_FRACTIONS per step, with fast terrain costing less; or NULL. */
    const QpDistances *distances;
} QpRoads;

/*
 * Without a `goal_area`, it looks only one turn ahead. The cost of any search is added to `work`.
 */
QpRoads qp_roads_of(QpInfluenceMap *influence, QpReach *reach, const QpGoalArea *goal_area,
                    gint64 *work);

/*
 * Discounts a distance of `steps` for a unit that ends its turn on a cell. The result is in
 * QP_STEP_FRACTIONS per step.
 */
gint64 qp_roads_distance_from(const QpRoads *self, QpCell cell, int steps);
