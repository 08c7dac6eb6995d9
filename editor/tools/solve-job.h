/*
 * Gets solutions into levels, from the solver or from a play-test, while the designer works on.
 * One for a level that is not the current one waits until it is. Its signals:
 *
 *   "changed"  a search has begun or ended, or there is other news
 *   "found"    the solver's QpSolution is in the level, which was left alone meanwhile
 *   "refuted"  the solver has proved that a level cannot be won, which the checks now report
 */
#pragma once

#include "analysis/solve.h"
#include "tools/editor-context.h"

#define QP_TYPE_PROVER (qp_prover_get_type())
G_DECLARE_FINAL_TYPE(QpProver, qp_prover, QP, PROVER, GObject)

/* A game that has been won. */
typedef struct {
    const QpState *start;
    const GArray *actions;
    QpStrength strength;      /* of the computer, if that played */
    const QpRecord *replaces; /* the broken solution that it went on from, or NULL */
} QpWin;

QpProver *qp_prover_new(QpBench *bench);

/* For the current level. The quest's budget is ignored. */
void qp_prover_solve(QpProver *self, QpQuest quest, double seconds);
void qp_prover_cancel(QpProver *self);
void qp_prover_keep(QpProver *self, QpDocument *document, QpWin win);

/* The level that is being searched, or NULL; the share of the time that is gone; the steps so far.
 */
const QpLevel *qp_prover_progress(QpProver *self, double *share, int *n_steps);

/* A sentence on how the last thing that was done went, or "" once the level has changed. */
const char *qp_prover_news(QpProver *self);
