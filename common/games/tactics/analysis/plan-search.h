/*
 * The context of the search for one plan: the cells that its unit can act from, and their scores.
 */
#pragma once

#include "games/tactics/analysis/detour.h"
#include "games/tactics/analysis/plan.h"
#include "games/tactics/analysis/roads.h"

typedef struct {
    QpActingCell acting;
    gint64 score;
    gint64 walk_gain; /* the part of the score that comes from what the path triggers */
} QpScoredCell;

typedef struct {
    QpPlanner *planner;
    const QpState *state;
    QpState *trial;
    int unit;
    gint64 value;   /* of `state`, before any action */
    QpReach *reach; /* or NULL */
    GArray *cells;
    GArray *distinct_cells; /* QpActingCell: one of `cells` for each distinct set of stats */
    const GArray *zone;     /* that the unit is heading for, or NULL */

    /* Along the shared route to that zone, or to the side's goal; or NULL. */
    const QpDistances *distances;

    const QpDetour *detour; /* that the unit takes in place of the shared route, or NULL */
    QpRoads roads;
    bool is_hurried; /* The round limit is close. */
    bool may_advance;
    int aggression;
    QpPlan best;
} QpPlanSearch;

/* Returns the remaining distance from a cell to the unit's goal. */
int qp_plan_search_distance_from(const QpPlanSearch *search, QpCell cell);

/* Starts a search for a unit, or for the hand if `unit` is -1. */
QpPlanSearch qp_plan_search_begin(QpPlanner *planner, const QpState *state, int unit);

/* Frees the search, and returns its best plan. */
QpPlan qp_plan_search_end(QpPlanSearch *search);

bool qp_plan_search_is_interrupted(const QpPlanSearch *search);

/* Resets the trial state to the real one, and returns it. This counts as one node. */
QpState *qp_plan_search_fresh_trial(QpPlanSearch *search);

/* Returns random noise to add to a score, as much as the planner's style has. */
gint64 qp_plan_search_noise(QpPlanSearch *search);

/* Whether the unit's stance lets it end its move on a cell. */
bool qp_plan_search_may_stand(const QpPlanSearch *search, QpCell cell);

/* Returns how eager the unit is to end a stand-off, which is 0 early in a match. */
int qp_plan_search_impatience(const QpPlanSearch *search);

/*
 * Returns the static score of a cell for a unit: from the distance left, the terrain and the
 * danger.
 */
gint64 qp_plan_search_cell_score(const QpPlanSearch *search, const QpState *state, int unit,
                                 QpCell cell);

/* Returns how much better a trial state is than the real one. */
gint64 qp_plan_search_gain_of(const QpPlanSearch *search, const QpState *trial);

/* Keeps a move to `cell` followed by `act`, which may be NULL, if they are the best plan so far. */
void qp_plan_search_consider(QpPlanSearch *search, QpCell cell, const QpAction *act, gint64 score);

/*
 * Resets the trial state, and applies a move of the unit to it. Returns whether that was allowed.
 */
bool qp_plan_search_try_move(QpPlanSearch *search, QpCell to);

/* Fills in `cells`: those that the unit may act from, with their scores. */
void qp_plan_search_list_cells(QpPlanSearch *search);

/* Fills in `distinct_cells` from `cells`. */
void qp_plan_search_list_distinct_cells(QpPlanSearch *search);

/* Drops the cells that do not bring a unit with a post as near to it as possible. */
void qp_plan_search_drop_slow_cells(QpPlanSearch *search);

/*
 * Returns the best cell that has `target` in range, or NULL. If `like` is given, the unit must have
 * the same stats on both.
 */
const QpScoredCell *qp_plan_search_best_cell(const QpPlanSearch *search, const QpActingCell *like,
                                             QpCell target, QpRange range);
