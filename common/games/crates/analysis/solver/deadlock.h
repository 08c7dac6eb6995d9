/*
 * Detects deadlocks and prunes pushes. It never loses a solution, so an exhausted search is a
 * proof.
 */
#pragma once

#include "games/crates/analysis/solver/floor.h"

/* Whether a crate that has just been pushed is frozen, with it or a frozen neighbour off a goal. */
bool qp_is_freeze_deadlock(QpFloor *floor, QpSquare crate);

/*
 * Finds corrals. A corral is floor that the pusher cannot reach, with the crates in and around it.
 */
typedef struct QpCorrals QpCorrals;

QpCorrals *qp_corrals_new(const QpMaze *maze);
void qp_corrals_free(QpCorrals *self);

/* The next two functions need a floor on which qp_floor_find_regions() has been called. */

/* Whether a corral beside a crate could not be cleared even if all other crates were gone. */
bool qp_corrals_are_deadlocked(QpCorrals *self, const QpFloor *floor, QpSquare crate);

/*
 * Finds a PI-corral: an unsolved corral whose crates can only be pushed inward, by pushes that are
 * all possible now. A search need try only those pushes. Returns, for each square, whether it is in
 * the corral, or NULL if there is none. This pruning preserves the fewest pushes, but not the
 * fewest moves.
 */
const bool *qp_corrals_find_pi_corral(QpCorrals *self, const QpFloor *floor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpCorrals, qp_corrals_free)
