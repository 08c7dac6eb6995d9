/*
 * Finds the cells that a unit can attack or harm in one turn, from anywhere that it can move to.
 * Each function returns a new array of QpCell.
 */
#pragma once

#include "games/tactics/rules/reach.h"

/*
 * Returns the cells in attack range of any acting cell. It is quick, but may include a cell on
 * which an enemy would be safe because it blocks the unit's way there. If `attacks` is an empty
 * array and not NULL, it receives the strongest attack on each cell, as an int.
 */
GArray *qp_reach_covered(QpReach *self, GArray *attacks);

/* Returns the covered cells that the unit cannot move to. */
GArray *qp_reach_threat(QpReach *self);

/* Returns exactly the cells on which the unit could attack an enemy, including its own moves. */
GArray *qp_reach_attackable(QpReach *self);

/*
 * Returns the cells in the areas of the unit's harmful skills that have a trigger. QP_ON_TURN_START
 * fires on its own cell, and QP_ON_TURN_END on any acting cell. A cell is listed once for each
 * skill that covers it. If `damages` is an empty array and not NULL, it receives an int for each
 * entry.
 */
GArray *qp_reach_harmful_areas(QpReach *self, QpTrigger trigger, GArray *damages);

/*
 * Returns the attackable cells, and those that a ready active skill or a turn-end skill could harm.
 * They are sorted row by row.
 */
GArray *qp_reach_danger(QpReach *self);
