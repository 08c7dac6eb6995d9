/* The pieces of Crates. Tactics has crates and goals too. */
#pragma once

#include "model/elements.h"
#include "model/piece-type.h"

QP_DECLARE_RECORD(QpPlaced, crate)
QP_DECLARE_RECORD(QpPlaced, pusher)

extern const QpPieceType qp_crate_piece, qp_pusher_piece;

/* A goal is placed and shown like a piece, but is never in a state. */
extern const QpPieceType qp_goal_piece;
