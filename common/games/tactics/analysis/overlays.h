/* Computes the reach and threat overlays of Tactics. */
#pragma once

#include "analysis/overlays.h"
#include "rules/state.h"

void qp_tactics_compute_overlay(const QpState *state, QpOverlayQuery query, GArray *moves,
                                GArray *dangers);
