/* The fewest moves that would bring each crate to a target of its own, if none were in the way. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

typedef struct QpMatching QpMatching;

QpMatching *qp_matching_new(const QpMaze *maze, QpSearchMode mode);
void qp_matching_free(QpMatching *self);

/* -1 if the crates cannot all have one. */
int qp_matching_solve(QpMatching *self, const QpSquare *crates);

/*
 * After that, a crate's share of the total wherever it stands. Moving one crate raises the total by
 * at least the rise of its share.
 */
int qp_matching_share(const QpMatching *self, QpSquare square);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpMatching, qp_matching_free)
