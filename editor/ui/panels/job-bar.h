/* The row that starts work in the background, shows how far it is, and cancels it. */
#pragma once

#include <gtk/gtk.h>

#define QP_TYPE_TASK_BAR (qp_task_bar_get_type())
G_DECLARE_FINAL_TYPE(QpTaskBar, qp_task_bar, QP, TASK_BAR, GtkBox)

/* These are all called with `data`. */
typedef struct {
    void (*start)(gpointer data);
    void (*cancel)(gpointer data);
    char *(*measure)(gpointer data, double *share); /* words for the progress; NULL once it ends */
    gpointer data;
} QpTask;

QpTaskBar *qp_task_bar_new(const char *verb, const char *tooltip, QpTask task);

/* After the button. */
void qp_task_bar_add_option(QpTaskBar *self, GtkWidget *control, const char *name);

/* Work that runs can be cancelled all the same. */
void qp_task_bar_set_available(QpTaskBar *self, bool is_available);

/* For when the work has begun or ended. The words show while there is none. */
void qp_task_bar_update(QpTaskBar *self, const char *news);
