/* The search for a win against the computer, in any game of several sides. */
#pragma once

#include "analysis/solve.h"

/* It never proves that there is none. */
QpVerdict qp_solve_against_computer(const QpState *state, QpSolveOptions options, GArray *actions);

/* Says how many rounds a win took. */
char *qp_summarise_rounds(const QpState *end);
