/* The search for one plan: where its unit can stand, and how its options are scored. */
#pragma once

#include "games/tactics/analysis/detour.h"
#include "games/tactics/analysis/plan.h"
#include "games/tactics/analysis/roads.h"

typedef struct {
    QpActingCell place;
    gint64 score;
    gint64 walk_gain; /* the part of the score that comes from what happens on the way */
} QpScoredStand;

typedef struct {
    QpPlanner *planner;
    const QpState *state;
    QpState *trial;
    int unit;
    gint64 value;   /* of the state as it is */
    QpReach *reach; /* or NULL */
    GArray *stands;
    GArray *kinds;          /* QpActingCell: one of the stands for each set of stats */
    const GArray *zone;     /* that the unit is bound for, or NULL */
    const QpDistances *way; /* the plain one to that, or else its side's; or NULL */
    const QpDetour *detour; /* that it takes in place of the plain way, or NULL */
    QpRoads roads;
    bool is_hurried; /* Time is about to run out for it. */
    bool may_advance;
    int aggression;
    QpPlan best;
} QpPlanSearch;

/* The cost of the way that is left from a cell. */
int qp_plan_search_distance_from(const QpPlanSearch *search, QpCell cell);

/* `unit` is -1 for the hand. */
QpPlanSearch qp_plan_search_begin(QpPlanner *planner, const QpState *state, int unit);

/* Frees the search, and returns its best plan. */
QpPlan qp_plan_search_end(QpPlanSearch *search);

bool qp_plan_search_is_interrupted(const QpPlanSearch *search);

/* Resets the trial state to the real one. */
QpState *qp_plan_search_fresh_trial(QpPlanSearch *search);

/* Random noise for a score, as the planner's style has it. */
gint64 qp_plan_search_noise(QpPlanSearch *search);

/* Whether its stance lets the unit end up on a cell. */
bool qp_plan_search_may_stand(const QpPlanSearch *search, QpCell cell);

/* How eager the unit is to end a stand-off; 0 early in a battle. */
int qp_plan_search_impatience(const QpPlanSearch *search);

/* How good a cell is for a unit, by the way left, the ground and the danger there. */
gint64 qp_plan_search_place_score(const QpPlanSearch *search, const QpState *state, int unit,
                                  QpCell cell);

/* How much better a trial state is than the real one. */
gint64 qp_plan_search_gain_of(const QpPlanSearch *search, const QpState *trial);

/* Keeps a move to `stand` and an act, which may be NULL, if they are the best yet. */
void qp_plan_search_consider(QpPlanSearch *search, QpCell stand, const QpAction *act, gint64 score);

/* Resets the trial state, and really moves the unit in it. */
bool qp_plan_search_try_move(QpPlanSearch *search, QpCell to);

/* Lists and scores the stands that the unit may take. */
void qp_plan_search_list_stands(QpPlanSearch *search);

/* Fills in `kinds` from the stands. */
void qp_plan_search_list_kinds_of_stand(QpPlanSearch *search);

/* Drops the stands that make too little haste for a unit with a post. */
void qp_plan_search_drop_slow_cells(QpPlanSearch *search);

/* The best stand that has a cell in a range, and the stats of `kind` if that is given; or NULL. */
const QpScoredStand *qp_plan_search_best_stand(const QpPlanSearch *search, const QpActingCell *kind,
                                               QpCell target, QpRange range);
