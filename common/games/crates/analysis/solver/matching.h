/*
 * A lower bound on the pushes left: the minimum-cost matching of crates to targets, ignoring other
 * crates.
 */
#pragma once

#include "games/crates/analysis/solver/maze.h"

typedef struct QpMatching QpMatching;

QpMatching *qp_matching_new(const QpMaze *maze, QpSearchMode mode);
void qp_matching_free(QpMatching *self);

/* Returns the cost of the matching, or -1 if the crates cannot each have a target. */
int qp_matching_solve(QpMatching *self, const QpSquare *crates);

/*
 * Returns the dual value, in the last matching, of a crate on a square. Moving one crate raises the
 * total cost by at least the rise in this value.
 */
int qp_matching_share(const QpMatching *self, QpSquare square);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpMatching, qp_matching_free)
