/* The cells that a unit can strike in one turn, from all the cells where it can stand. */
#pragma once

#include "games/tactics/rules/reach.h"

/*
 * Each QpCell in range of a stand. It is quick, and may include moves on which an enemy would block
 * the attack by standing there. `attacks` is NULL or empty; it gets an int for each, the strongest
 * attack.
 */
GArray *qp_reach_covered(QpReach *self, GArray *attacks);

/* Those of them that the unit cannot move to. */
GArray *qp_reach_threat(QpReach *self);

/*
 * Exactly each QpCell on which an enemy could be attacked, whether the unit can move there or not.
 */
GArray *qp_reach_attackable(QpReach *self);

/*
 * Each QpCell in the area of a harmful skill that fires for the unit at a trigger: as its turn
 * starts on its own cell, or as it ends on any stand. `damages` is NULL or empty; it gets an int
 * for each. A cell is listed once for each skill that covers it.
 */
GArray *qp_reach_harmful_areas(QpReach *self, QpTrigger trigger, GArray *damages);

/*
 * The attackable cells, and each that a harmful skill which is ready could reach from a stand; row
 * by row.
 */
GArray *qp_reach_danger(QpReach *self);
