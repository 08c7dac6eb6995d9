/* The row that starts a background job, shows its progress, and cancels it. */
#pragma once

#include <gtk/gtk.h>

#define QP_TYPE_JOB_BAR (qp_job_bar_get_type())
G_DECLARE_FINAL_TYPE(QpJobBar, qp_job_bar, QP, JOB_BAR, GtkBox)

/* These are all called with `data`. */
typedef struct {
    void (*start)(gpointer data);
    void (*cancel)(gpointer data);
    char *(*measure)(gpointer data,
                     double *share); /* describes the progress; NULL if not running */
    gpointer data;
} QpJobBarCallbacks;

QpJobBar *qp_job_bar_new(const char *verb, const char *tooltip, QpJobBarCallbacks callbacks);

/* Adds a control after the button. It is hidden while the job runs. */
void qp_job_bar_add_option(QpJobBar *self, GtkWidget *control, const char *name);

/* Sets whether the job can be started. One that is running can always be cancelled. */
void qp_job_bar_set_available(QpJobBar *self, bool is_available);

/* Call when the job has begun or ended. `status` is shown while it is not running. */
void qp_job_bar_update(QpJobBar *self, const char *status);
