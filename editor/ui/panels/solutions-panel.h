/*
 * Lists the current level's solutions, replaying them after each edit, and runs the solver. It
 * emits "watch" and "continue" with a QpSolution.
 */
#pragma once

#include "tools/solve-job.h"

#include <gtk/gtk.h>

#define QP_TYPE_SOLUTIONS_PANEL (qp_solutions_panel_get_type())
G_DECLARE_FINAL_TYPE(QpSolutionsPanel, qp_solutions_panel, QP, SOLUTIONS_PANEL, GtkBox)

QpSolutionsPanel *qp_solutions_panel_new(QpEditorContext *context, QpSolveJob *solve_job);
void qp_solutions_panel_solve(QpSolutionsPanel *self);
