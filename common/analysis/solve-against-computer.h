/* Searches for a win against the computer, in any game with opponents. */
#pragma once

#include "analysis/solve.h"

/* A QpGameAnalysis.solve. It never returns QP_VERDICT_UNSOLVABLE. */
QpVerdict qp_solve_against_computer(const QpState *state, QpSolveOptions options, GArray *actions);

/* Looks for wins in ever fewer rounds, since the first may have come after a long stand-off. */
void qp_shorten_against_computer(const QpState *state, QpSolveOptions options, gint64 nodes,
                                 GArray *actions);

/* Says how many rounds a win took. */
char *qp_summarise_rounds(const QpState *end);
