/*
 * What each cell of the board means to one unit that has a destination, wherever the unit is now.
 */
#pragma once

#include "games/tactics/analysis/influence-map.h"

/* Damage is the most that chance allows, and is the unit's whole HP where it could fall. */
typedef struct {
    int cost; /* of entering the cell, or QP_BLOCKED */
    int entry_damage;
    int stay_damage; /* from the end of one turn to the start of the next */
    int speed;       /* in a turn that starts there; 0 if the unit could never leave */
    bool can_land;   /* The ground lets a move end there. */
    bool is_taken;   /* by another piece */
    bool is_taken_for_good;
    bool is_passage_barred; /* by a piece that will not make way */
} QpCellFacts;

typedef struct {
    QpState *state; /* a copy, in which the unit is moved about */
    QpWalker walker;
    int hp;
    QpGoalArea goal_area;

    QpDistances *near_targets;  /* the cells that could have some in range; NULL until needed */
    GHashTable *hazards;        /* for each kind of cell, the damage that it does */
    GHashTable *attack_results; /* for each target and kind of attacker, whether a blow hurts */
} QpUnitMap;

QpUnitMap qp_unit_map_of(const QpState *state, int unit, QpGoalArea goal_area);
void qp_unit_map_clear(QpUnitMap *self);

/* Any cell may be asked for. */
QpCellFacts qp_unit_map_facts(QpUnitMap *self, QpCell cell);

/* Whether a cell is one of the destination's, or else one from which the unit can hurt its prey. */
bool qp_unit_map_is_goal(QpUnitMap *self, QpCell cell);
