#include "ui/panels/job-bar.h"

#include "base/i18n.h"
#include "widgets/labels.h"

enum {
    PROGRESS_MILLISECONDS = 200,
};

struct _QpJobBar {
    GtkBox parent;
    GtkWidget *button, *options, *progress;
    GtkLabel *label;
    const char *verb;
    QpJobBarCallbacks callbacks;
    guint timer; /* updates the progress while the job runs */
};

G_DEFINE_FINAL_TYPE(QpJobBar, qp_job_bar, GTK_TYPE_BOX)

static bool show_progress(QpJobBar *self)
{
    double share = 0;
    char *words = self->callbacks.measure(self->callbacks.data, &share);

    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), share);
    if (words != NULL)
        qp_label_take_text(self->label, words);
    return words != NULL;
}

static gboolean on_timer(gpointer bar)
{
    show_progress(bar);
    return G_SOURCE_CONTINUE;
}

static void on_clicked(QpJobBar *self)
{
    (self->timer != 0 ? self->callbacks.cancel : self->callbacks.start)(self->callbacks.data);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&QP_JOB_BAR(object)->timer, g_source_remove);
    G_OBJECT_CLASS(qp_job_bar_parent_class)->dispose(object);
}

static void qp_job_bar_class_init(QpJobBarClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_job_bar_init(QpJobBar *self)
{
    self->button =
        g_object_new(GTK_TYPE_BUTTON, "width-request", 92, "focus-on-click", FALSE, NULL);
    self->options = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    self->progress =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
    self->label = qp_label_new_line(NULL);
    gtk_box_set_spacing(GTK_BOX(self), 8);
    gtk_widget_add_css_class(GTK_WIDGET(self), "job-bar");
    gtk_box_append(GTK_BOX(self), self->button);
    gtk_box_append(GTK_BOX(self), self->options);
    gtk_box_append(GTK_BOX(self), self->progress);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->label));
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_clicked), self);
}

QpJobBar *qp_job_bar_new(const char *verb, const char *tooltip, QpJobBarCallbacks callbacks)
{
    QpJobBar *self = g_object_new(QP_TYPE_JOB_BAR, NULL);

    self->verb = verb;
    self->callbacks = callbacks;
    g_object_set(self->button, "label", verb, "tooltip-text", tooltip, NULL);
    return self;
}

void qp_job_bar_add_option(QpJobBar *self, GtkWidget *control, const char *name)
{
    gtk_widget_set_tooltip_text(control, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    gtk_box_append(GTK_BOX(self->options), control);
}

void qp_job_bar_set_available(QpJobBar *self, bool is_available)
{
    gtk_widget_set_sensitive(self->button, is_available || self->timer != 0);
    gtk_widget_set_sensitive(self->options, is_available);
}

void qp_job_bar_update(QpJobBar *self, const char *status)
{
    bool is_running = show_progress(self);

    if (!is_running) {
        gtk_label_set_text(self->label, status);
        g_clear_handle_id(&self->timer, g_source_remove);
    } else if (self->timer == 0) {
        self->timer = g_timeout_add(PROGRESS_MILLISECONDS, on_timer, self);
    }
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->label),
                                !is_running && *status != '\0' ? status : NULL);
    gtk_button_set_label(GTK_BUTTON(self->button), is_running ? _("Cancel") : self->verb);
    gtk_widget_set_visible(self->options, !is_running);
    gtk_widget_set_visible(self->progress, is_running);
}
