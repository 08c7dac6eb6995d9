/* How good a position is. It reads stats and effects, and knows no skill by name. */
#pragma once

#include "games/tactics/rules/staying.h"
#include "games/tactics/rules/tactics.h"

/* For `side`. `actor` is a unit whose being spent should not count against it, or -1. */
gint64 qp_tactics_evaluate(const QpState *state, int side, int actor);

/* What a side would lose if a unit took some damage. */
gint64 qp_tactics_loss(const QpState *state, int unit, int damage);

typedef struct {
    gint64 loss;   /* to expect, for the unit's side; negative if its own area skill pays */
    bool is_final; /* The unit is sure to go no farther. */
} QpStayCost;

/* What ground and area skills would do if a unit ended its turn on its own cell, or a free one. */
QpStayCost qp_tactics_cost_of_staying(const QpState *state, int unit, QpCell cell,
                                      QpStaySources sources);

/* The steps from a cell to the nearest goal that has no other crate on it. */
int qp_tactics_steps_to_goal(const QpState *state, const QpCompiledObjective *aim, QpCell from);
