/* Evaluates a Tactics position. It reads stats and effects, and knows no skill by name. */
#pragma once

#include "games/tactics/rules/staying.h"
#include "games/tactics/rules/tactics.h"

/* Returns the value for `side`. `actor` is a unit that is not penalised for having acted, or -1. */
gint64 qp_tactics_evaluate(const QpState *state, int side, int actor);

/* Returns the value that a unit's side would lose if the unit took some damage. */
gint64 qp_tactics_loss(const QpState *state, int unit, int damage);

typedef struct {
    gint64 loss;   /* expected, for the unit's side; negative if its own area skill gains more */
    bool is_final; /* The unit is sure to be lost or stranded there. */
} QpStayCost;

/*
 * Returns the cost of the terrain and area skills that would act if a unit ended its turn on a
 * cell, which must be its own or free.
 */
QpStayCost qp_tactics_cost_of_staying(const QpState *state, int unit, QpCell cell,
                                      QpStaySources sources);

/* Returns the distance from a cell to the nearest goal that has no other crate on it. */
int qp_tactics_steps_to_goal(const QpState *state, const QpCompiledObjective *objective,
                             QpCell from);
