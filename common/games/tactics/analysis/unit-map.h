/* Works out what each cell would do to one unit: its cost, its damage, and whether it is a goal. */
#pragma once

#include "games/tactics/analysis/influence-map.h"

/* Damage is the worst that chance allows, and is the unit's whole HP where it could be lost. */
typedef struct {
    int cost; /* of entering the cell, or QP_BLOCKED */
    int entry_damage;
    int stay_damage; /* from the end of one turn to the start of the next */
    int speed;       /* in a turn that starts there; 0 if the unit could never leave */
    bool can_land;   /* The terrain lets a move end there. */
    bool is_taken;   /* by another piece */
    bool is_taken_for_good;
    bool is_passage_barred; /* by a piece that never moves */
} QpCellFacts;

typedef struct {
    QpState *state; /* a copy, in which the unit is moved from cell to cell */
    QpWalker walker;
    int hp;
    QpGoalArea goal_area;

    QpDistances *near_targets; /* the cells that could have a target in range; NULL until needed */
    GHashTable *hazards;       /* caches the damage of each kind of cell */

    /* Caches whether an attack hurts, by target and attacker's situation. */
    GHashTable *attack_results;
} QpUnitMap;

QpUnitMap qp_unit_map_of(const QpState *state, int unit, QpGoalArea goal_area);
void qp_unit_map_clear(QpUnitMap *self);

/* Returns the facts about any cell, even one off the board. */
QpCellFacts qp_unit_map_facts(QpUnitMap *self, QpCell cell);

/*
 * Whether a cell is in the goal area or, if that holds enemies, whether the unit can hurt one from
 * it.
 */
bool qp_unit_map_is_goal(QpUnitMap *self, QpCell cell);
