/* What rules out positions and pushes. All of it is certain, so a search that ends is a proof. */
#pragma once

#include "games/crates/analysis/solver/floor.h"

/* Whether a crate that has just been pushed is stuck for good, with any crate off a goal. */
bool qp_is_freeze_deadlock(QpFloor *floor, QpSquare crate);

/* A corral is floor that the pusher cannot reach, with the crates in and around it. */
typedef struct QpCorrals QpCorrals;

QpCorrals *qp_corrals_new(const QpMaze *maze);
void qp_corrals_free(QpCorrals *self);

/* Both need a floor whose regions have all been found. */

/* Whether a corral beside a crate could not be cleared even if all other crates were gone. */
bool qp_corrals_are_deadlocked(QpCorrals *self, const QpFloor *floor, QpSquare crate);

/*
 * If a corral has to be opened, and only by pushes into it that are all possible now, those may as
 * well come first. Returns for each spot whether it is in such a corral, or NULL if there is none.
 * This keeps the fewest pushes, but not the fewest moves.
 */
const bool *qp_corrals_find_pi_corral(QpCorrals *self, const QpFloor *floor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpCorrals, qp_corrals_free)
