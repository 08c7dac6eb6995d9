/*
 * Chooses what one unit or the hand does next, by a greedy search that tries actions on copies of
 * the state.
 */
#pragma once

#include "games/tactics/analysis/influence-map.h"

/* The weights of one way to play. Easy and normal each have one style, and hard tries many. */
typedef struct {
    int caution;    /* the percentage of the possible harm that is counted */
    int step_value; /* the value of one step toward the goal */
    int noise;      /* the largest random amount that is added to a score */
    bool rear_first;
    guint32 noise_offset;
    bool skips_useless_actions; /* Noise never makes an action that gains nothing look good. */
    int stall;                  /* the side's qp_stall_length() */

    /* Above 0, advancing units ignore danger; the higher, the more harm they accept. */
    int aggression;
} QpPlayStyle;

typedef struct {
    QpPlayStyle style;
    QpInfluenceMap influence;
    QpRandom random;
    gint64 work; /* nodes times the setup's `node_weight`, plus the cost of mapping the board */
} QpPlanner;

/* A move, another action, both or neither. */
typedef struct {
    int n_actions;
    QpAction actions[2];
    gint64 score;
    bool may_advance; /* The unit has somewhere to go, and its stance lets it move. */
    int advance;      /* how much nearer to its goal the move takes it; negative for a retreat */
} QpPlan;

/* For both, `state` must come from qp_state_determinize(), so that nothing hidden is used. */
QpPlan qp_plan_unit(QpPlanner *self, const QpState *state, int unit);
QpPlan qp_plan_card(QpPlanner *self, const QpState *state);
