/* The search from one end: which hauls a position allows, and which of them to try first. */
#pragma once

#include "analysis/crates/solver/tree.h"

typedef struct QpFront QpFront;

/* It grows its branches on a tree that it shares with the other end. */
QpFront *qp_front_new(const QpMaze *maze, QpWay way, QpTree *tree, QpBudget budget);
void qp_front_free(QpFront *self);

/* Tries one haul. Returns the work that it took, in spots visited, or 0 if none was left. */
gint64 qp_front_advance(QpFront *self);

gsize qp_front_bytes(const QpFront *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpFront, qp_front_free)
