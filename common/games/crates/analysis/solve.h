/* The Crates solver, for square and hex grids. */
#pragma once

#include "analysis/solve.h"

QpVerdict qp_crates_solve(const QpState *state, QpSolveOptions options, GArray *actions);

/* Replaces a solution with an optimal one that has fewer steps, if one is found within `nodes`. */
void qp_crates_shorten(const QpState *state, QpSolveOptions options, gint64 nodes, GArray *actions);

char *qp_crates_summarise(const QpState *end);
void qp_crates_summarise_json(const QpState *end, json_t *object);
