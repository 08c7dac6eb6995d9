/* What walking does to a unit, found by walking on copies of the state. */
#pragma once

#include "rules/outcomes.h"
#include "rules/tactics/path.h"

/* Silences the level's events for the next action, except for traps in zones that players see. */
void qp_tactics_mute_hidden_events(QpState *state);

/* Whether a skill, or an event that is no secret, could act when a unit enters a cell. */
bool qp_tactics_entering_acts(const QpState *state, int unit, QpCell cell);

/* The same for any step of a path. */
bool qp_tactics_path_is_eventful(const QpState *state, int unit, const GArray *path);

/* Every way in which a walk along a path could end. */
QpOutcomes *qp_tactics_try_walk(const QpState *state, int unit, const GArray *path);

/*
 * The harm to expect for a unit and its allies when it enters a cell: lost health, worse stats, bad
 * statuses, and above all a fall. It is 0 for a safe cell, and otherwise only good for comparing.
 */
gint64 qp_tactics_harm_at(const QpState *state, int unit, QpCell cell);
