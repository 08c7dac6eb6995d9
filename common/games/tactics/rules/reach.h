/* Finds where a unit can move in one turn, by which paths, and which stats it has on arrival. */
#pragma once

#include "games/tactics/rules/range.h"
#include "games/tactics/rules/safe-routes.h"

/* A cell that a unit can act from, with the stats that it has there. */
typedef struct {
    QpCell cell;
    int range, attack;
    guint32 other_stats; /* a hash of further stats and the terrain's skills, if they vary */
    bool is_stunned;
    bool may_trigger_effects; /* The path there may trigger a skill or a trap. */
} QpActingCell;

/*
 * The moves of one unit. The state must not change while it exists. Set the options before the
 * first query.
 */
typedef struct {
    QpWalker walker;
    GArray *lead;      /* the path to the last waypoint, or NULL if there is none */
    QpDistances *walk; /* costs from there, including cells that it can only cross */
    GArray *moves;     /* each QpCell where a move can end, cheapest first */

    /* Options. */
    bool takes_detours;    /* Take a longer path if that avoids harm. */
    bool ignores_entering; /* Ignore what steps trigger, which is faster. */
    QpInterrupt interrupt;

    /* Caches, filled on first use. */
    bool knows_routes;
    QpSafeRoutes *routes;
    GArray *acting_cells;
    QpState *scratch;
} QpReach;

/* Returns a unit's reach in this turn. A unit that has moved or is stunned has no moves. */
QpReach *qp_reach_new(const QpState *state, int unit);
void qp_reach_free(QpReach *self);

/* Returns whether a unit belongs to the computer and has the stance "hold". */
bool qp_tactics_holds_position(const QpState *state, int unit);

/* Returns whether a piece is not a unit, or stays where it is because of its speed or stance. */
bool qp_tactics_never_moves(const QpState *state, int piece);

/*
 * Returns the reach to expect of another side's unit, which obeys its stance and may take detours.
 */
QpReach *qp_reach_new_expected(const QpState *state, int unit);

/* Returns the reach that remains after walking to `waypoint`, which is one of the moves. */
QpReach *qp_reach_new_via(QpReach *self, QpCell waypoint);

/* Returns the reach that the unit would have if an enemy stood on `taken`. */
QpReach *qp_reach_new_around(const QpReach *self, QpCell taken);

bool qp_reach_has_move(const QpReach *self, QpCell cell);

/* These return the safest path to one of the moves, and the action that takes that path. */
GArray *qp_reach_path(QpReach *self, QpCell to);
QpAction qp_reach_move(QpReach *self, QpCell to);

/* Returns whether the path to `cell` is safer than that to `other`, or as safe and cheaper. */
bool qp_reach_prefers(QpReach *self, QpCell cell, QpCell other);

/*
 * Returns a QpActingCell for the unit's own cell, and then for each move that it can survive,
 * cheapest first. If chance on the way can leave it with different stats, that cell has an entry
 * for each result.
 */
const GArray *qp_reach_acting_cells(QpReach *self);

/* Returns the stats that the unit would have on a free cell, ignoring the path there. */
QpActingCell qp_reach_acting_cell_at(QpReach *self, QpCell cell);

/* Returns the qp_tactics_speed() that the unit would have on a free cell. */
int qp_reach_speed_at(QpReach *self, QpCell cell);

/*
 * Returns the best cell from which to attack `target`, or QP_NO_CELL. That is the unit's own cell
 * if possible, and otherwise the safest and then the cheapest move.
 */
QpCell qp_reach_approach(QpReach *self, QpCell target);

static inline bool qp_acting_cell_can_attack(const QpActingCell *self)
{
    return self->attack > 0 && !self->is_stunned;
}

/* Returns the range of the unit's attack from an acting cell. */
static inline QpRange qp_reach_range_at(const QpReach *self, const QpActingCell *acting)
{
    return (QpRange){MAX(qp_tactics_card(self->walker.state, self->walker.unit)->min_range, 1),
                     acting->range};
}

static inline bool qp_acting_cells_have_same_stats(const QpActingCell *a, const QpActingCell *b)
{
    return a->range == b->range && a->attack == b->attack && a->is_stunned == b->is_stunned &&
           a->other_stats == b->other_stats;
}

/* Appends `acting`, unless an entry at or after `first` has the same stats. */
void qp_acting_cells_add_distinct(GArray *acting_cells, guint first, const QpActingCell *acting);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpReach, qp_reach_free)
