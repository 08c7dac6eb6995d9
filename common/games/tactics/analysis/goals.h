/* What a side, and each of its units, works toward just now. */
#pragma once

#include "games/tactics/rules/tactics.h"

/* The next plain step of its first active objective, or else of its team's. */
QpAim qp_purpose_of_side(const QpState *state, int side);

/* The zone that a unit's stance sends it to, or that an objective wants this very unit in; or NULL.
 */
const GArray *qp_purpose_of_unit(const QpState *state, int unit, const QpAim *purpose);

/* Whether an objective of its team wants another unit on a cell, and not this one. */
bool qp_purpose_is_hindered(const QpState *state, int unit, QpCell cell);

/* If an event could still open some cell, gives what sets it off, as an aim of the first side. */
bool qp_purpose_of_cue(const QpState *state, int cue, QpAim *key);
