/* The row that starts work in the background, shows how far it is, and cancels it. */
#pragma once

#include <gtk/gtk.h>

#define QP_TYPE_JOB_BAR (qp_job_bar_get_type())
G_DECLARE_FINAL_TYPE(QpJobBar, qp_job_bar, QP, JOB_BAR, GtkBox)

/* These are all called with `data`. */
typedef struct {
    void (*start)(gpointer data);
    void (*cancel)(gpointer data);
    char *(*measure)(gpointer data, double *share); /* words for the progress; NULL once it ends */
    gpointer data;
} QpJobBarCallbacks;

QpJobBar *qp_job_bar_new(const char *verb, const char *tooltip, QpJobBarCallbacks task);

/* After the button. */
void qp_job_bar_add_option(QpJobBar *self, GtkWidget *control, const char *name);

/* Work that runs can be cancelled all the same. */
void qp_job_bar_set_available(QpJobBar *self, bool is_available);

/* For when the work has begun or ended. The words show while there is none. */
void qp_job_bar_update(QpJobBar *self, const char *news);
