/* Finds crates that can never reach a goal. It has no false positives, but it misses some. */
#pragma once

#include "analysis/overlays.h"
#include "games/crates/rules/crates.h"

/*
 * Returns, for each piece, whether it could ever be pushed usefully. The pusher counts as movable.
 */
bool *qp_crates_find_movable(const QpState *state);

/* Returns the QpCell of each crate that is stuck off a goal: cornered, or frozen against others. */
GArray *qp_crates_find_dead(const QpState *state);

/* Computes QP_OVERLAY_DEAD_CELLS. */
void qp_crates_overlay_dead_cells(const QpState *state, QpOverlayQuery query, GArray *moves,
                                  GArray *dangers);

/*
 * Warns of crates that are stuck from the start, of crates and goals that are walled off, and of
 * dead events.
 */
void qp_crates_warn(const QpState *start, QpProblems *problems);
