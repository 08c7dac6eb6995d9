/*
 * What `qipan validate` would say of the current level.
 * Emits "checked" with the QpProblems, and "chosen" with one QpProblem.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_PROBLEMS_PANEL (qp_problems_panel_get_type())
G_DECLARE_FINAL_TYPE(QpProblemsPanel, qp_problems_panel, QP, PROBLEMS_PANEL, GtkBox)

void qp_problems_panel_follow(QpProblemsPanel *self, QpEditorContext *context);

/* For when more is known about a level that has not changed. */
void qp_problems_panel_check_again(QpProblemsPanel *self);

/* The count of problems, for the label of the panel's tab. */
GtkWidget *qp_problems_panel_tab(QpProblemsPanel *self);
