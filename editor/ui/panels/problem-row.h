/* How problems look in a list. */
#pragma once

#include "model/problem.h"

#include <gtk/gtk.h>

/* Every level has these while it is being made, so they are listed last and not counted. */
bool qp_problem_is_reminder(const QpProblem *problem);
guint qp_problems_count_urgent(const QpProblems *problems);
char *qp_problems_describe_count(guint count);

/* It can be activated if the problem has a place to lead to. */
GtkWidget *qp_problem_row_new(const QpProblem *problem);

/* A tick, or the mark of the worst of them. */
void qp_status_icon_show_worst(GtkImage *image, const QpProblems *problems);
