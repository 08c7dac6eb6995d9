/* Shows problems in lists: a row for one problem, and the count and the icon that sum them up. */
#pragma once

#include "model/problem.h"

#include <adwaita.h>

#define QP_TYPE_PROBLEM_ROW (qp_problem_row_get_type())
G_DECLARE_FINAL_TYPE(QpProblemRow, qp_problem_row, QP, PROBLEM_ROW, AdwActionRow)

/* The row can be activated if the problem has a place that the editor can go to. */
GtkWidget *qp_problem_row_new(const QpProblem *problem);
void qp_problem_row_show(QpProblemRow *self, const QpProblem *problem);

/*
 * Returns whether a problem is a reminder: a warning that any unfinished level has, such as that it
 * lacks a solution. Reminders are listed last, and are not counted.
 */
bool qp_problem_is_reminder(const QpProblem *problem);

/* Counts the problems that are not reminders. */
guint qp_problems_count_urgent(const QpProblems *problems);

/* Returns words such as "2 problems". */
char *qp_problems_describe_count(guint count);

/* Shows a tick if `status` is "success", and otherwise a warning sign with that style class. */
void qp_status_icon_show(GtkImage *image, const char *status);

/* Shows the sign of the most severe problem, or a tick if none is urgent. */
void qp_status_icon_show_worst(GtkImage *image, const QpProblems *problems);
