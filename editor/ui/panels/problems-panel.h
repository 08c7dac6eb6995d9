/*
 * Checks the current level after each edit, and lists the problems that `qipan validate` would
 * report. It emits "chosen" with a QpProblem when the user activates one.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_PROBLEMS_PANEL (qp_problems_panel_get_type())
G_DECLARE_FINAL_TYPE(QpProblemsPanel, qp_problems_panel, QP, PROBLEMS_PANEL, GtkBox)

void qp_problems_panel_follow(QpProblemsPanel *self, QpEditorContext *context);

/*
 * Checks the level again although it has not changed, as when the solver has proved it unwinnable.
 */
void qp_problems_panel_check_again(QpProblemsPanel *self);

/* Returns the label for the panel's tab, which shows the number of problems. */
GtkWidget *qp_problems_panel_tab(QpProblemsPanel *self);
