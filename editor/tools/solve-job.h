/*
 * Solves a level in the background, or checks a play-test's win, and adds the solution to the
 * level. A result for a level that is not current waits until it is. The signals are:
 *
 *   "changed"  a search has begun or ended, or the status has changed
 *   "found"    the solver's QpSolution has been added to a level that was not edited meanwhile
 *   "refuted"  the solver has proved that a level cannot be won, which validation will report
 */
#pragma once

#include "analysis/solve.h"
#include "tools/editor-context.h"

#define QP_TYPE_SOLVE_JOB (qp_solve_job_get_type())
G_DECLARE_FINAL_TYPE(QpSolveJob, qp_solve_job, QP, SOLVE_JOB, GObject)

/* A match that has been won. */
typedef struct {
    const QpState *start;
    const GArray *actions;
    QpStrength strength;      /* of the computer, if it played */
    const QpRecord *replaces; /* the broken solution that the match continued, or NULL */
} QpWin;

QpSolveJob *qp_solve_job_new(QpEditorContext *context);

/* Solves the current level in `seconds`, or 0 for no limit. The options' budget is ignored. */
void qp_solve_job_start(QpSolveJob *self, QpSolveOptions solve_options, double seconds);
void qp_solve_job_cancel(QpSolveJob *self);
void qp_solve_job_keep_win(QpSolveJob *self, QpDocument *document, QpWin win);

/*
 * Returns the level that is being searched, or NULL. It also sets the share of the time that is
 * used, and the number of positions tried.
 */
const QpLevel *qp_solve_job_progress(QpSolveJob *self, double *share, int *n_positions);

/* Returns a sentence on the last result, or "" once the level has changed. */
const char *qp_solve_job_status(QpSolveJob *self);
