/* Shortens a unit's way by the speed that ground such as a road gives it. */
#pragma once

#include "games/tactics/analysis/influence-map.h"

enum {
    QP_STEP_FRACTIONS = 12,
};

/* All zero where the ground makes no difference. It lasts until the survey's next use or update. */
typedef struct {
    QpReach *reach;
    int least_speed;        /* that the unit would have after any of its moves */
    const QpDistances *way; /* in parts of a step, with fast ground costing less; or NULL */
} QpRoads;

/* Without a `goal_area` it looks only one turn ahead. Adds a search to `work`. */
QpRoads qp_roads_of(QpInfluenceMap *influence, QpReach *reach, const QpGoalArea *goal_area,
                    gint64 *work);

/* What is left, in parts of a step, of a way of `steps` for a unit that ends its turn on a cell. */
gint64 qp_roads_distance_from(const QpRoads *self, QpCell cell, int steps);
