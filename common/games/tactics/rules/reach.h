/* Where a unit can go in this turn, by which paths, and what it is like when it gets there. */
#pragma once

#include "games/tactics/rules/range.h"
#include "games/tactics/rules/safe-routes.h"

/* A cell that a unit can act from, with the stats that it has there. */
typedef struct {
    QpCell cell;
    int range, attack;
    guint32 other_stats; /* a hash of the rest and of the ground's skills, where those vary */
    bool is_stunned;
    bool may_trigger_effects; /* Something may act on the unit on its way there. */
} QpActingCell;

/* The state must not change while this lives. The options may be set before the first query. */
typedef struct {
    QpWalker walker;
    GArray *lead;      /* the path to the last waypoint, or NULL if there is none */
    QpDistances *walk; /* from there or from the unit, with allies that are only crossed */
    GArray *moves;     /* each QpCell where a move can end, cheapest first */

    bool takes_detours;    /* It takes a dearer path, if that avoids harm. */
    bool ignores_entering; /* Paths are not weighed or walked, which is faster. */
    QpInterrupt interrupt;

    /* Found when they are first needed. */
    bool knows_routes;
    QpSafeRoutes *routes;
    GArray *acting_cells;
    QpState *scratch;
} QpReach;

/* A unit that has moved reaches only its own cell. */
QpReach *qp_reach_new(const QpState *state, int unit);
void qp_reach_free(QpReach *self);

/* Whether the level has the computer hold a unit in its place. */
bool qp_tactics_holds_position(const QpState *state, int unit);

/* Whether a piece is no unit, or has a speed or a stance that keeps it where it is. */
bool qp_tactics_never_moves(const QpState *state, int piece);

/* The reach of another side's unit in its next turn: given its stance, and with any detour. */
QpReach *qp_reach_new_expected(const QpState *state, int unit);

/* The reach that is left after a walk to one of the moves of `self`. */
QpReach *qp_reach_new_via(QpReach *self, QpCell waypoint);

/* The reach if an enemy stood on one of the moves of `self`. */
QpReach *qp_reach_new_around(const QpReach *self, QpCell taken);

bool qp_reach_has_move(const QpReach *self, QpCell cell);

/* The safest path from the unit to one of its moves, and the action that takes it. */
GArray *qp_reach_path(QpReach *self, QpCell to);
QpAction qp_reach_move(QpReach *self, QpCell to);

/* Whether the way to one cell of the walk does less harm than to another, or else costs less. */
bool qp_reach_prefers(QpReach *self, QpCell cell, QpCell other);

/*
 * The QpActingCell of the unit's own cell, and then of each move that it can survive, cheapest
 * first. Where chance on the way can leave it with different stats, a cell has a stand for each.
 */
const GArray *qp_reach_acting_cells(QpReach *self);

/* The stand that a unit would have if it were put on a free cell. This ignores the way there. */
QpActingCell qp_reach_acting_cell_at(QpReach *self, QpCell cell);

/* The qp_tactics_speed() that it would have there. */
int qp_reach_speed_at(QpReach *self, QpCell cell);

/*
 * The best cell to attack `target` from: its own, or the safest and then cheapest; or QP_NO_CELL.
 */
QpCell qp_reach_approach(QpReach *self, QpCell target);

static inline bool qp_acting_cell_can_attack(const QpActingCell *self)
{
    return self->attack > 0 && !self->is_stunned;
}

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

/* Appends a stand, unless one from `first` on has the same stats. */
void qp_acting_cells_add_distinct(GArray *acting_cells, guint first, const QpActingCell *acting);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpReach, qp_reach_free)
