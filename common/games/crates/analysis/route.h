/* Finds routes for the pusher: to walk to a cell, and to push one crate to a cell. */
#pragma once

#include "games/crates/rules/crates.h"

/* Appends the steps of a shortest walk that pushes nothing, if there is one. */
bool qp_crates_route_walk(const QpState *state, QpCell to, GArray *actions);

/* Returns each QpCell that a crate can be pushed to without moving the others. */
GArray *qp_crates_destinations(const QpState *state, int crate);

/* Appends the steps that take a crate to one of those cells in the fewest pushes. */
bool qp_crates_route_push(const QpState *state, int crate, QpCell to, GArray *actions);
