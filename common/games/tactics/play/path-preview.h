/* Shows a move before it is made. */
#pragma once

#include "rules/state.h"

/* Adds the QpMark of a legal move's path, with its harmful steps and some waypoints flagged. */
void qp_tactics_mark_path(const QpState *state, QpAction move, QpWaypoints flagged, GArray *marks);

/* Returns a forecast of the harm on a move's way and at its end, if any, followed by `words`. */
char *qp_tactics_describe_path(const QpState *state, QpAction move, const char *words);
