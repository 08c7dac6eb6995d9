/* Ways for the pusher to walk somewhere, and to bring one crate somewhere. */
#pragma once

#include "games/crates/rules/crates.h"

/* Appends the steps of a shortest walk that pushes nothing, if there is one. */
bool qp_crates_route_walk(const QpState *state, QpCell to, GArray *actions);

/* The QpCell that a crate can be pushed to while the others stay. */
GArray *qp_crates_destinations(const QpState *state, int crate);

/* Appends the steps that bring it to one of those in the fewest pushes. */
bool qp_crates_route_push(const QpState *state, int crate, QpCell to, GArray *actions);
