/* Chooses what one unit or the hand does next, by trying actions on copies of the state. */
#pragma once

#include "games/tactics/analysis/influence-map.h"

/* A temperament. Hard tries many; easy is a careless one. */
typedef struct {
    int caution;    /* the percentage of the harm that could come which is counted */
    int step_value; /* what a point of the way to the objective is worth */
    int noise;      /* the most that is added to a score at random */
    bool rear_first;
    guint32 noise_offset;
    bool skips_useless_actions; /* No whim makes it do what gains nothing. */
    int stall;                  /* the side's qp_stall_length() */
    int aggression; /* Above 0, units that may advance ignore danger, and ever more harm. */
} QpPlayStyle;

typedef struct {
    QpPlayStyle style;
    QpInfluenceMap influence;
    QpRandom noises;
    gint64
        work; /* the nodes searched, each times the setup's `node_weight`, and the cells mapped */
} QpPlanner;

/* A move, an act, both or neither. */
typedef struct {
    int n_actions;
    QpAction actions[2];
    gint64 score;
    bool may_advance; /* The unit has somewhere to go, and its stance lets it. */
    int advance;      /* how much of its way the move covers; negative for a retreat */
} QpPlan;

/* `state` must be an imagined one. */
QpPlan qp_plan_unit(QpPlanner *self, const QpState *state, int unit);
QpPlan qp_plan_card(QpPlanner *self, const QpState *state);
