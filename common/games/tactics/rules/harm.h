/* What walking and fighting do to a unit, found by trying them on copies of the state. */
#pragma once

#include "games/tactics/rules/path.h"
#include "rules/outcomes.h"

/* Silences the level's events for the next action, except for traps in zones that players see. */
void qp_tactics_mute_hidden_events(QpState *state);

/* Whether a skill, or an event that is no secret, could act when a unit enters a cell. */
bool qp_tactics_entering_may_trigger(const QpState *state, int unit, QpCell cell);

/* The same for any step of a path. */
bool qp_tactics_path_may_trigger(const QpState *state, int unit, const GArray *path);

/*
 * The ways in which a walk along a path could end; if there are many, a sample with both extremes.
 */
QpOutcomes *qp_tactics_try_walk(const QpState *state, int unit, const GArray *path);

/* The same for a single step onto a cell, from wherever. NULL if nothing could happen. */
QpOutcomes *qp_tactics_try_entering(const QpState *state, int unit, QpCell cell);

/* Has one unit attack another, whatever the turn and the range, with no event firing. */
void qp_tactics_try_fight(QpState *state, int attacker, int defender);

/* The most HP that a unit loses in any outcome; all of it if it falls. They may be NULL. */
int qp_tactics_worst_damage(const QpState *before, int unit, const QpOutcomes *outcomes);

/* Counts the stats that got worse, the bad statuses gained and the good skills lost. */
int qp_tactics_count_setbacks(const QpState *before, const QpState *after, int unit);

/*
 * The harm to expect for a unit and its allies when it enters a cell: lost health, worse stats, bad
 * statuses, and above all a fall. It is 0 for a safe cell, and otherwise only good for comparing.
 */
gint64 qp_tactics_harm_at(const QpState *state, int unit, QpCell cell);
