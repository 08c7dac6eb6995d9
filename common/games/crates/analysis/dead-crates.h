/* Positions that can no longer be won. What it finds is certain, but it does not find all. */
#pragma once

#include "analysis/overlays.h"
#include "games/crates/rules/crates.h"

/* For each piece, whether it might ever be pushed to any use. The pusher counts. */
bool *qp_crates_find_movable(const QpState *state);

/* The QpCell of the crates that are off a goal for good: cornered, or frozen against each other. */
GArray *qp_crates_find_dead(const QpState *state);

/* The answer of Crates to analysis/insight.h. */
void qp_crates_overlay_dead_cells(const QpState *state, QpOverlayQuery query, GArray *moves,
                                  GArray *dangers);

/* Warns of crates that are lost from the start, and of crates and goals that are walled off. */
void qp_crates_warn(const QpState *start, QpProblems *problems);
