/* What the player is about to do in Tactics: one action, or a move and then an action. */
#pragma once

#include "rules/outcomes.h"

typedef struct {
    QpAction action;
    bool walks_first;
    QpAction move; /* if it walks first */
} QpPlan;

/* Returns the unit that moves or attacks, or -1 for any other action. */
int qp_plan_actor(const QpState *state, QpPlan plan);

/*
 * Lists what a plan may lead to, leaving out the level events that a player cannot foresee. The
 * outcomes have the events of `action` only. Fails if the rules refuse a plan without a walk.
 */
QpOutcomes *qp_plan_outcomes(const QpState *state, QpPlan plan, GError **error);

/*
 * Returns whether a plan's action should follow its move at once. It should not if the move sets
 * off a level event that the forecast left out, or leaves the action illegal.
 */
bool qp_plan_survives_walk(const QpState *state, QpPlan plan);
