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

#define QP_TYPE_SOLVE_JOB (qp_solve_job_get_type())
G_DECLARE_FINAL_TYPE(QpSolveJob, qp_solve_job, QP, SOLVE_JOB, GObject)

/* A game that has been won. */
typedef struct {
    const QpState *start;
    const GArray *actions;
    QpStrength strength;      /* of the computer, if that played */
    const QpRecord *replaces; /* the broken solution that it went on from, or NULL */
} QpWin;

QpSolveJob *qp_solve_job_new(QpEditorContext *context);

/* Solves the current level in `seconds`, or 0 for no limit. The options' budget is ignored. */
void qp_solve_job_start(QpSolveJob *self, QpSolveOptions solve_options, double seconds);
void qp_solve_job_cancel(QpSolveJob *self);
void qp_solve_job_keep_win(QpSolveJob *self, QpDocument *document, QpWin win);

/* The level that is being searched, or NULL; the share of the time that is gone; the steps so far.
 */
const QpLevel *qp_solve_job_progress(QpSolveJob *self, double *share, int *n_positions);

/* A sentence on how the last thing that was done went, or "" once the level has changed. */
const char *qp_solve_job_status(QpSolveJob *self);
