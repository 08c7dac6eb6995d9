/* Measures what walking and fighting do to a unit, by trying them on copies of the state. */
#pragma once

#include "games/tactics/rules/path.h"
#include "rules/outcomes.h"

/* Mutes level events for the next action, except for traps in zones that players can see. */
void qp_tactics_mute_hidden_events(QpState *state);

/* Returns whether a unit that enters a cell could trigger a skill or a visible trap. */
bool qp_tactics_entering_may_trigger(const QpState *state, int unit, QpCell cell);

/* Returns whether that holds for any step of a path. */
bool qp_tactics_path_may_trigger(const QpState *state, int unit, const GArray *path);

/*
 * Returns the outcomes of walking a path. If there are many, it returns a sample that includes
 * those in which every roll fails and every roll succeeds.
 */
QpOutcomes *qp_tactics_try_walk(const QpState *state, int unit, const GArray *path);

/*
 * Returns the outcomes of stepping onto a cell, however far away, or NULL if that triggers nothing.
 */
QpOutcomes *qp_tactics_try_entering(const QpState *state, int unit, QpCell cell);

/* Makes one unit attack another in `state`, ignoring turn and range. No level event fires. */
void qp_tactics_try_fight(QpState *state, int attacker, int defender);

/* Returns the most HP that a unit loses in any outcome, or 0 if `outcomes` is NULL. */
int qp_tactics_worst_damage(const QpState *before, int unit, const QpOutcomes *outcomes);

/*
 * Counts a unit's stats that got worse, the harmful statuses it gained and the useful skills it
 * lost.
 */
int qp_tactics_count_setbacks(const QpState *before, const QpState *after, int unit);

/*
 * Returns the expected harm to a unit and its allies when it enters a cell. It weighs lost HP,
 * worse stats, harmful statuses and, above all, death. A safe cell gives 0; other values serve only
 * for comparison.
 */
gint64 qp_tactics_harm_at(const QpState *state, int unit, QpCell cell);
